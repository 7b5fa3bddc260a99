#pragma once

#include <map>
#include <optional>
#include <string>

#include "analyzer/gate/baseline.hpp"

namespace ripple {

/// The output of `ripple report`, read back. Only JSON has more than the counts.
struct SavedReport : SavedCounts {
  std::optional<Question> question = {};
  std::optional<SelectionRules> selection = {};
  bool has_patterns = false;  ///< Whether `selection` has more than its `count`.
  bool has_seconds = false;
  std::optional<bool> is_flat = {};
  bool records_cycles = false;
  std::map<std::string, Weight, std::less<>> text = {};  ///< In bytes.
  std::map<std::string, CycleNumbers, std::less<>> cycles = {};
};

[[nodiscard]] bool is_json_report(std::string_view text);

/// Whether this is a report or a baseline, even one that is damaged or has a merge conflict in it.
[[nodiscard]] bool was_written_as_report(std::string_view text);

/// Reads the text or JSON form. With `prefer_seconds`, the counts are microseconds if the report has them.
[[nodiscard]] SavedReport load_report(const std::string& path, bool prefer_seconds);

}  // namespace ripple
