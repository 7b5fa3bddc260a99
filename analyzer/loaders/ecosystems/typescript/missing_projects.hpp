#pragma once

#include <vector>

#include "analyzer/loaders/load_options.hpp"
#include "analyzer/model/graph.hpp"

namespace ripple {

/// Build info describes one project, but the tsconfig files under the root say which others there are. The
/// gap has their sources that the graph lacks, and the declaration files through which it reads them.
[[nodiscard]] std::vector<Gap> find_missing_projects(const Graph& graph, const LoadOptions& options);

}  // namespace ripple
