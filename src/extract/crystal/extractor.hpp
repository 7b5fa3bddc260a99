// Builds and runs the Crystal program in this folder, which walks the compiler's typed tree.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ripple {

/// The DOT text of the program that starts at `main_files`, with names relative to `root`.
[[nodiscard]] std::string extract_crystal(const std::vector<std::string>& main_files,
                                          const std::vector<std::string>& defines, const std::string& root);

/// The extractor's source files by name. The build generates this function.
std::map<std::string_view, std::string_view> crystal_extractor_sources();

}  // namespace ripple
