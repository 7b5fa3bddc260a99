#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ripple {

/// A pattern for file names. `*` and `**` cross folders, `**/` also matches no folder, a folder matches all
/// below it, and a name always matches itself, whatever brackets it holds.
class Glob {
 public:
  explicit Glob(std::string_view pattern);

  [[nodiscard]] bool matches(std::string_view name) const;

  /// What every name that matches starts with.
  [[nodiscard]] std::string_view prefix() const {
    return std::string_view(literal_).substr(0, literal_.find_first_of("*?["));
  }

 private:
  std::string literal_;
  std::vector<std::string> alternatives_;
};

/// Whether the last part of `path` matches one of `patterns`, which have spaces between them. A plain ending,
/// `*.x`, matches in any letter case.
[[nodiscard]] bool matches_base_name(std::string_view patterns, std::string_view path);

}  // namespace ripple
