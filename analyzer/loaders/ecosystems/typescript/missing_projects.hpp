#pragma once

#include "analyzer/loaders/load_options.hpp"
#include "analyzer/model/graph.hpp"

namespace ripple {

/// Build info describes one project, but the tsconfig files under the root say which others there are.
/// `graph` gets a gap with their sources that it lacks, and with the declaration files through which it reads
/// them. It is also configured by what those files extend.
[[nodiscard]] Graph with_missing_projects(const Graph& graph, const LoadOptions& options);

}  // namespace ripple
