#pragma once

#include <string>

#include "analyzer/graph_builder.hpp"

namespace ripple {

/// Adds what the compiler read in a C or C++ build, from `.ninja_deps` and depfiles. It only reads the
/// folder. Returns false if this is not a build folder, and throws if it is one that was never built.
[[nodiscard]] bool read_build_folder(const std::string& folder, GraphBuilder& builder);

}  // namespace ripple
