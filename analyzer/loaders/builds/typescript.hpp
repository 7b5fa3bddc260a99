#pragma once

#include <string>
#include <string_view>

#include "analyzer/graph_builder.hpp"

namespace ripple {

/// Adds the program in a `.tsbuildinfo` file. Its names are relative to `folder`.
void read_typescript_build_info(std::string_view text, const std::string& source, const std::string& folder,
                                GraphBuilder& builder);

}  // namespace ripple
