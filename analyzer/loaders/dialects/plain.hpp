#pragma once

#include <span>

#include "analyzer/graph_builder.hpp"
#include "analyzer/loaders/dot/dot_graph.hpp"
#include "analyzer/loaders/load_options.hpp"

namespace ripple {

/// Translates Ripple's own format, which any DOT graph of file names is in (docs/graph-format.md).
void translate_plain(std::span<const DotGraph> graphs, const LoadOptions& options, GraphBuilder& builder);

}  // namespace ripple
