#pragma once

#include "analyzer/model/graph.hpp"
#include "analyzer/model/root.hpp"

namespace ripple {

/// `graph` with the sizes that its files have on disk, if it tells sources from headers and has no sizes yet.
[[nodiscard]] Graph with_sizes(const Graph& graph, const Root& root);

}  // namespace ripple
