#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "analyzer/model/root.hpp"

namespace ripple {

/// Names the files that a compiler on this machine opened. `link/..` is not the folder that holds `link`, and
/// a link can lead into the root, so such paths are resolved on disk.
class DiskPaths {
 public:
  explicit DiskPaths(Root root) : root_(std::move(root)) {}

  [[nodiscard]] std::string name_for(std::string_view absolute_path) {
    std::string name = root_.name_for(absolute_path);
    if (!absolute_path.starts_with('/') ||
        (is_under_root(name) && absolute_path.find("/../") == std::string_view::npos))
      return name;
    const std::size_t slash = absolute_path.rfind('/');
    const auto [known, is_new] = folders_.try_emplace(std::string(absolute_path.substr(0, slash + 1)));
    std::error_code ignored;
    if (is_new) known->second = std::filesystem::canonical(known->first, ignored);
    return known->second.empty() ? name
                                 : root_.name_for(known->second + std::string(absolute_path.substr(slash)));
  }

 private:
  Root root_;
  std::map<std::string, std::string> folders_;  // Empty for one that does not exist.
};

}  // namespace ripple
