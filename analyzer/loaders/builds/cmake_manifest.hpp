#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ripple {

/// By the output's path in the build folder: the precompiled headers that its compile step uses.
using CompileSteps = std::map<std::string, std::vector<std::string>, std::less<>>;

/// The compile steps that CMake has generated in `folder`; empty if it is not CMake's. Logs keep the records
/// of steps that are gone, and do not show precompiled headers.
[[nodiscard]] CompileSteps cmake_compile_steps(const std::string& folder);

[[nodiscard]] bool is_precompiled_header(std::string_view output);
[[nodiscard]] bool is_compiler_output(std::string_view output);

}  // namespace ripple
