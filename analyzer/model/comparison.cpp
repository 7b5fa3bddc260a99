// Both graphs are sorted in the same order, so they merge in one pass.
#include "analyzer/model/comparison.hpp"

#include <algorithm>
#include <compare>

namespace ripple {
namespace {

// Calls `take(left, right)` for each element of the union of two sorted sequences, `none` where one lacks it.
template <typename Compare, typename Take>
void merge_sorted(std::uint32_t left_size, std::uint32_t right_size, Compare compare, Take take) {
  for (std::uint32_t left = 0, right = 0; left < left_size || right < right_size;) {
    std::strong_ordering order =
        left == left_size ? std::strong_ordering::greater : std::strong_ordering::less;
    if (left < left_size && right < right_size) order = compare(left, right);
    const std::uint32_t from_left = std::is_lteq(order) ? left++ : none;
    take(from_left, std::is_gteq(order) ? right++ : none);
  }
}

// One version, and the merged id of each of its files and nodes.
struct Side {
  const Graph& graph;
  std::vector<FileId> files = {};
  std::vector<NodeId> nodes = {};

  [[nodiscard]] Node node(NodeId id) const {
    Node described = graph.node(id);
    if (described.file != none) described.file = files[described.file];
    return described;
  }

  [[nodiscard]] std::vector<Arc> arcs() const {
    std::vector<Arc> all = graph.dependents().arcs();
    for (Arc& arc : all) arc = {nodes[arc.from], nodes[arc.to]};
    return all;
  }
};

Graph merge(Side before, Side after, std::vector<NodeId>& in_before, std::vector<NodeId>& in_after) {
  Graph::Tables tables;
  merge_sorted(
      before.graph.file_count(), after.graph.file_count(),
      [&](FileId a, FileId b) { return before.graph.file_name(a) <=> after.graph.file_name(b); },
      [&](FileId a, FileId b) {
        const FileId file =
            tables.file_names.add(b != none ? after.graph.file_name(b) : before.graph.file_name(a));
        tables.origins.push_back(b != none ? after.graph.origin(b) : before.graph.origin(a));
        if (a != none) before.files.push_back(file);
        if (b != none) after.files.push_back(file);
      });

  tables.provenance = after.graph.provenance();
  tables.texts.add("");
  merge_sorted(
      before.graph.node_count(), after.graph.node_count(),
      [&](NodeId a, NodeId b) {
        const Node old_node = before.node(a);
        const Node new_node = after.node(b);
        return old_node.file != new_node.file ? old_node.file <=> new_node.file
                                              : old_node.key <=> new_node.key;
      },
      [&](NodeId a, NodeId b) {
        const auto id = static_cast<NodeId>(tables.nodes.size());
        const Node node = b != none ? after.node(b) : before.node(a);
        tables.nodes.push_back(node.with_texts(
            [&](std::string_view text) { return text.empty() ? 0 : tables.texts.add(text); }));
        in_before.push_back(a);
        in_after.push_back(b);
        if (a != none) before.nodes.push_back(id);
        if (b != none) after.nodes.push_back(id);
      });

  const std::vector<Arc> old_arcs = before.arcs();
  const std::vector<Arc> new_arcs = after.arcs();
  std::vector<Arc> arcs;
  std::set_union(old_arcs.begin(), old_arcs.end(), new_arcs.begin(), new_arcs.end(),
                 std::back_inserter(arcs));
  tables.dependents = Adjacency(static_cast<Vertex>(tables.nodes.size()), std::move(arcs));
  return Graph(std::move(tables));
}

std::vector<std::uint32_t> dependency_counts(const Graph& graph) {
  std::vector<std::uint32_t> counts(graph.node_count());
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    for (const NodeId dependent : graph.dependents()[node]) ++counts[dependent];
  }
  return counts;
}

}  // namespace

Comparison::Comparison(const Graph& before, const Graph& after)
    : before(before), after(after), merged(merge({before}, {after}, in_before, in_after)) {}

bool Comparison::has_fingerprints() const {
  for (NodeId node = 0; node < merged.node_count(); ++node) {
    if (!merged.node(node).body.empty()) return true;
  }
  return false;
}

std::vector<Edit> Comparison::edits(std::span<const FileId> named) const {
  Flags is_named(merged.file_count());
  for (const FileId file : named) is_named[file] = 1;
  // Two sets are equal exactly when their union is no larger than either.
  const std::vector<std::uint32_t> united = dependency_counts(merged);
  const std::vector<std::uint32_t> old_counts = dependency_counts(before);
  const std::vector<std::uint32_t> new_counts = dependency_counts(after);

  std::vector<Edit> found;
  for (NodeId node = 0; node < merged.node_count(); ++node) {
    if (merged.kind(node) == Kind::relay) continue;
    if (in_before[node] == none || in_after[node] == none) {
      found.push_back(
          {node, Change::signature, in_before[node] == none ? Difference::added : Difference::removed});
      continue;
    }
    const Node old_node = before.node(in_before[node]);
    const Node new_node = merged.node(node);
    const bool assumed = new_node.body.empty() && new_node.file != none && is_named[new_node.file];
    // Only a function's `returns` stands in for a missing signature.
    const bool opaque = assumed && new_node.signature.empty() && new_node.kind != Kind::function;
    if (old_node.signature != new_node.signature || old_node.returns != new_node.returns ||
        old_node.leaks != new_node.leaks) {
      found.push_back({node, Change::signature, Difference::signature});
    } else if (assumed) {
      found.push_back({node, opaque ? Change::signature : Change::body, Difference::named});
    } else if (old_node.body != new_node.body) {
      found.push_back({node, Change::body, Difference::body});
    } else if (united[node] != old_counts[in_before[node]] || united[node] != new_counts[in_after[node]]) {
      found.push_back({node, Change::body, Difference::dependencies});
    }
  }
  return found;
}

}  // namespace ripple
