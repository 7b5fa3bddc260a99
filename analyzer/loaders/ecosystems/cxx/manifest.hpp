#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ripple {

/// Paths start at the build folder.
struct Manifest {
  using ByOutput = std::map<std::string, std::vector<std::string>, std::less<>>;
  ByOutput steps;                          ///< The precompiled headers that each compile step uses.
  ByOutput other_rules;                    ///< The inputs of links and custom commands.
  std::vector<std::string> configuration;  ///< What CMake itself read.
};

/// The rules that CMake has generated in `folder`; none if it is not CMake's. Logs keep the records of steps
/// that are gone, and show neither precompiled headers nor what a generated file is made from.
[[nodiscard]] Manifest cmake_manifest(const std::string& folder);

[[nodiscard]] bool is_precompiled_header(std::string_view output);
[[nodiscard]] bool is_compiler_output(std::string_view output);

}  // namespace ripple
