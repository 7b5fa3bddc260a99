// Units from earlier runs. One holds as long as every path that clang asked for is as it was: the same
// content, or still missing. So a new header that would now be found first is noticed.
#pragma once

#include <mutex>
#include <optional>
#include <unordered_map>

#include "analyzer/loaders/load_options.hpp"
#include "src/extract/clang/unit.hpp"

namespace ripple {

/// Safe to use from several threads. No failure here is an error.
class UnitCache {
 public:
  /// `context` is all that units depend on besides their jobs and their files.
  UnitCache(const LoadOptions& options, std::string context);

  [[nodiscard]] std::optional<Unit> find(std::string_view job);
  void store(std::string_view job, std::string_view packed_unit);
  /// Removes the entries that have not been used for longest, if there are too many.
  void trim();

 private:
  [[nodiscard]] std::string path_for(std::string_view job) const;
  [[nodiscard]] bool holds(std::string_view path, std::string_view state);

  const LoadOptions& options_;
  std::string folder_;
  std::string context_;
  std::mutex mutex_;
  std::unordered_map<std::string, bool> verdicts_;  // By state and path.
  bool has_grown_ = false;
};

}  // namespace ripple
