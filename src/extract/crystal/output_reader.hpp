#pragma once

#include <string_view>

#include "analyzer/model/graph_builder.hpp"

namespace ripple {

/// Adds what the Crystal extractor printed.
void read_extractor_output(std::string_view output, GraphBuilder& builder);

}  // namespace ripple
