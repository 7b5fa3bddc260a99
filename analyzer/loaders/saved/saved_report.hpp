#pragma once

#include <map>
#include <optional>
#include <string>

#include "analyzer/impact/ranking.hpp"

namespace ripple {

/// The output of `ripple report`, read back.
struct SavedReport {
  std::map<std::string, Weight, std::less<>> counts;  ///< By name, as the report spelled it.
  std::size_t total_files = 0;
  /// Only JSON records these.
  std::optional<Question> question;
  std::optional<CountScope> count;
  bool has_seconds = false;
  std::string format = {};  ///< How its graph was read.
  std::map<std::string, CycleNumbers, std::less<>> cycles = {};
};

[[nodiscard]] bool is_json_report(std::string_view text);

/// Reads the text or JSON form. With `prefer_seconds`, the counts are microseconds if the report has them.
[[nodiscard]] SavedReport load_report(const std::string& path, bool prefer_seconds);

}  // namespace ripple
