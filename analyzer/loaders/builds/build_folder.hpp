#pragma once

#include <map>
#include <string>

#include "analyzer/graph_builder.hpp"

namespace ripple {

/// Adds what the compiler read in a C or C++ build, from `.ninja_deps` and depfiles. It only reads the
/// folder. Returns false if this is not a build folder, and throws if it is one that was never built.
[[nodiscard]] bool read_build_folder(const std::string& folder, GraphBuilder& builder, unsigned threads);

/// The name of each compile step's source, by its output as the build spells it. Empty if the folder has no
/// records.
[[nodiscard]] std::map<std::string, std::string> sources_by_output(const std::string& folder,
                                                                   const Root& root);

}  // namespace ripple
