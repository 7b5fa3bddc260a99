// Two graphs as one: parts of a project, or two versions of it.
#pragma once

#include "analyzer/model/graph.hpp"

namespace ripple {

struct MergedGraph {
  Graph graph;
  ByNode<NodeId> in_first;  ///< Each merged node's id in the first graph, or `none`.
  ByNode<NodeId> in_second;
};

/// The files, nodes and dependencies of both. Nodes match by file and key, and are described as in `second`.
/// O(nodes + dependencies).
[[nodiscard]] MergedGraph merge_graphs(const Graph& first, const Graph& second, Metadata metadata);

/// One graph for two parts of a project.
[[nodiscard]] Graph united(const Graph& first, const Graph& second);

/// `graph` with more gaps, and with those of their files that it lacked.
[[nodiscard]] Graph with_gaps(const Graph& graph, std::span<const Gap> gaps);

}  // namespace ripple
