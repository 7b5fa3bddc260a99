// Each producer's DOT means something else. A dialect recognises one, and translates it into the one model.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "analyzer/loaders/dot/dot_graph.hpp"
#include "analyzer/loaders/dot/drawing.hpp"
#include "analyzer/loaders/load_options.hpp"
#include "analyzer/model/graph_builder.hpp"

namespace ripple {

/// What a dialect reads with and writes to.
struct Translation {
  const LoadOptions& options;
  GraphBuilder& builder;
  EdgeMeaning edges;

  NodeId file_named(std::string_view name, Origin origin) {
    return builder.whole_file(builder.add_file(name, origin));
  }
  NodeId file_at(std::string_view path, Origin origin = Origin::unmarked) {
    return builder.whole_file(builder.add_path(path, origin));
  }

  /// Adds the edge `tail -> head`, unless an end is `none`.
  void connect(NodeId tail, NodeId head) {
    if (tail == none || head == none) return;
    if (edges == EdgeMeaning::feeds) std::swap(tail, head);
    builder.add_dependency(tail, head);
  }

  /// Adds the node that `node_for(index)` gives for each node of `dot`, and all the edges between them.
  template <typename NodeFor>
  void add_graph(const DotGraph& dot, NodeFor node_for) {
    const std::vector<NodeId> nodes = dot.map_nodes(node_for);
    for_each_arrow(dot, [&](std::uint32_t /*index*/, std::uint32_t from, std::uint32_t to) {
      connect(nodes[from], nodes[to]);
    });
  }
};

struct Dialect {
  std::string_view name;
  /// What its arrows say; absent if the file cannot tell.
  std::optional<EdgeMeaning> edges;
  bool (*recognises)(const DotGraph& dot);
  /// Gets all the input's graphs of this dialect at once.
  void (*translate)(std::span<const DotGraph> graphs, Translation& translation);
  /// Whether `LoadOptions::names` chooses its names.
  bool lets_names_be_chosen = false;
};

/// Ripple's own format, which recognises every graph.
[[nodiscard]] Dialect plain_dialect();

}  // namespace ripple
