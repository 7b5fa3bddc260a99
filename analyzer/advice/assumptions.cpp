#include "analyzer/advice/assumptions.hpp"

#include <fmt/format.h>

#include "analyzer/support/error.hpp"

namespace ripple {

NodeId find_symbol(const Graph& graph, const std::string& name) {
  std::vector<NodeId> matches;
  for (NodeId id = 0; id < graph.node_count(); ++id) {
    const Node node = graph.node(id);
    if (node.kind == Kind::file || node.file == none) continue;
    if (node.key == name) return id;
    const std::string_view file = graph.file_name(node.file);
    const bool at_line = node.kind == Kind::function && name.starts_with(file) &&
                         name == fmt::format("{}:{}", file, node.line);
    if (node.label == name || at_line) matches.push_back(id);
  }
  if (matches.size() == 1) return matches.front();
  if (matches.empty())
    throw Error(name + " is not in the graph",
                "Give a symbol's id, label or FILE:LINE, as `ripple advise` shows them.");
  throw Error(fmt::format("{} symbols are called {}", matches.size(), name),
              fmt::format("Give an id, such as {}", graph.node(matches.front()).key));
}

Graph assuming(const Graph& graph, const std::vector<NodeId>& declared, std::vector<Arc> cut) {
  Graph::Tables tables = graph.tables();
  for (const NodeId id : declared) {
    StoredNode& node = tables.nodes[id];
    if (node.kind != Kind::function || node.leaks != 0) {
      throw Error(fmt::format("no return type would make {} shield", graph.title(id)),
                  "Name a function that has no `leaks`.");
    }
    if (node.returns == 0) node.returns = node.inferred != 0 ? node.inferred : tables.texts.add("(assumed)");
  }
  tables.dependents = tables.dependents.without(std::move(cut));
  return Graph(std::move(tables));
}

}  // namespace ripple
