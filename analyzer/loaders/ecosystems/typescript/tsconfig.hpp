#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyzer/support/glob.hpp"

namespace ripple {

/// Paths and patterns are absolute. A list that the file does not set is absent, and so is inherited.
struct TsConfig {
  using Paths = std::optional<std::vector<std::string>>;
  Paths files;
  Paths include;
  Paths exclude;
  Paths outputs;
  Paths build_info;
  std::vector<std::string> references;
  std::vector<std::string> extended;
  bool is_connected = false;  // Whether it refers to another project, or is referred to.
};

[[nodiscard]] inline bool is_tsconfig(std::string_view path) {
  return matches_base_name("tsconfig*.json", path);
}

/// With what it inherits. `path` is absolute. One that cannot be read sets nothing.
[[nodiscard]] TsConfig read_tsconfig(const std::string& path, int depth = 0);

}  // namespace ripple
