// Builds and runs the Crystal program in this folder, which walks the compiler's typed tree.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/model/graph.hpp"
#include "analyzer/model/root.hpp"
#include "src/system/feedback.hpp"

namespace ripple {

/// The graph of the program that starts at `main_files`, with names relative to `root`.
[[nodiscard]] Graph extract_crystal(const std::vector<std::string>& main_files,
                                    const std::vector<std::string>& defines, const Root& root,
                                    const Feedback& feedback);

/// The extractor's source files by name. The build generates this function.
std::map<std::string_view, std::string_view> crystal_extractor_sources();

}  // namespace ripple
