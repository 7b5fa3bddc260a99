#include "analyzer/advice/assumptions.hpp"

#include <fmt/format.h>

#include "analyzer/support/error.hpp"
#include "analyzer/support/lists.hpp"

namespace ripple {
namespace {

// The file's nodes, and the relays without a file that depend on them. Ascending.
std::vector<NodeId> nodes_standing_for(const Graph& graph, FileId file) {
  std::vector<NodeId> nodes;
  for (const NodeId node : graph.nodes_of(file)) {
    nodes.push_back(node);
    for (const NodeId user : graph.dependents()[node]) {
      if (graph.file_of(user) == none && graph.kind(user) == Kind::relay) nodes.push_back(user);
    }
  }
  sort_unique(nodes);
  return nodes;
}

}  // namespace

std::vector<Use> uses_between(const Graph& graph, FileId dependent, FileId dependency) {
  const std::vector<NodeId> users = nodes_standing_for(graph, dependent);
  std::vector<Use> uses;
  for (const NodeId node : nodes_standing_for(graph, dependency)) {
    for (const NodeId user : graph.dependents()[node]) {
      if (std::ranges::binary_search(users, user)) uses.push_back({node, user});
    }
  }
  return uses;
}

NodeId find_symbol(const Graph& graph, const std::string& name) {
  std::vector<NodeId> matches;
  for (const NodeId id : graph.nodes()) {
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

Graph assuming(const Graph& graph, const std::vector<NodeId>& declared, std::vector<Use> cut) {
  Graph::Tables tables = graph.tables();
  for (const NodeId id : declared) {
    StoredNode& node = tables.nodes[id];
    if (node.kind != Kind::function || node.leaks != 0) {
      throw Error(fmt::format("no return type would make {} shield", graph.title(id)),
                  "Name a function that has no `leaks`.");
    }
    if (!node.shields()) node.shield = tables.texts.add("a return type is assumed");
  }
  tables.dependents = tables.dependents.without(std::move(cut));
  return {std::move(tables), graph.metadata()};
}

}  // namespace ripple
