#pragma once

#include "analyzer/model/graph_builder.hpp"
#include "analyzer/model/merge.hpp"

namespace ripple {

/// Adds nodes and dependencies to a graph that is already built. The ids that it returns are its builder's.
class Extension {
 public:
  explicit Extension(Graph graph) : graph_(std::move(graph)) {}

  NodeId node_for(NodeId known) {
    Node node = graph_.node(known);
    if (node.file != none) node.file = builder.add_file(graph_.file_name(node.file));
    return builder.add_node(node);
  }

  /// Makes `dependent` depend on all of a file of the graph.
  void add_dependency(NodeId dependent, FileId file) {
    for (const NodeId part : graph_.nodes_of(file)) builder.add_dependency(dependent, node_for(part));
  }

  [[nodiscard]] Graph build() && {
    return builder.is_empty() ? graph_
                              : merge_graphs(std::move(builder).build(), graph_, graph_.metadata()).graph;
  }

  GraphBuilder builder;

 private:
  Graph graph_;
};

}  // namespace ripple
