#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "analyzer/support/glob.hpp"

namespace ripple {

/// The files that configure a build, so that a change to one affects everything.
class BuildFiles {
 public:
  /// `chosen` patterns replace the usual names, and those that the build is known to have `read`.
  BuildFiles(const std::optional<std::vector<std::string>>& chosen, const std::vector<std::string>& read);

  /// `is_near` says whether the file's folder concerns the graph at all.
  [[nodiscard]] bool contain(std::string_view name, bool is_near, bool is_in_graph) const;

 private:
  std::vector<Glob> anywhere_;
  std::vector<Glob> near_;
  std::vector<Glob> unless_in_graph_;
  std::set<std::string, std::less<>> read_;
};

}  // namespace ripple
