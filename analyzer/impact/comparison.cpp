#include "analyzer/impact/comparison.hpp"

#include <algorithm>

#include "analyzer/impact/gap_reach.hpp"

namespace ripple {
namespace {

Metadata with_gaps_of(const Graph& base, Metadata metadata) {
  metadata.gaps = gaps_of_both(std::move(metadata.gaps), base.gaps());
  return metadata;
}

ByNode<std::uint32_t> dependency_counts(const Graph& graph) {
  ByNode<std::uint32_t> counts(graph.node_count());
  for (const NodeId node : graph.nodes()) {
    for (const NodeId dependent : graph.dependents()[node]) ++counts[dependent];
  }
  return counts;
}

// With exact fingerprints, a node comes and goes with its users, whose own fingerprints then say so.
std::optional<Edit> edit_for_one_sided(const Graph& both, NodeId node, bool is_added, bool is_exact,
                                       bool is_running) {
  const bool is_used_by_others = is_declaration(both.kind(node)) && !both.shields(node);
  if (is_exact && (is_used_by_others || both.kind(node) == Kind::runtime) && !is_running) return std::nullopt;
  return Edit{node, is_exact ? Change::body : Change::signature,
              is_added ? Difference::added : Difference::removed};
}

// A file that is known only as not built is no addition: its gap speaks for it.
ByNode<std::uint8_t> never_edited(const MergedGraph& merged, const FileFlags& is_named) {
  const Graph& both = merged.graph;
  const FileFlags is_unbuilt = files_not_built(both);
  ByNode<std::uint8_t> flags(both.node_count());
  for (const NodeId node : both.nodes()) {
    const FileId file = both.file_of(node);
    flags[node] = both.kind(node) == Kind::relay || both.kind(node) == Kind::needs ||
                  (merged.in_first[node] == none && file != none && is_unbuilt[file] && !is_named[file]);
  }
  return flags;
}

bool differ_in_signature(const Node& a, const Node& b) {
  return a.signature != b.signature || a.returns != b.returns || a.leaks != b.leaks ||
         a.shields() != b.shields();
}

}  // namespace

Comparison::Comparison(const Graph& before, const Graph& after)
    : before(before),
      after(after),
      merged(merge_graphs(before, after, with_gaps_of(before, after.metadata()))) {}

bool Comparison::is_exact() const {
  return before.traits().has_exact_fingerprints && after.traits().has_exact_fingerprints;
}

bool Comparison::is_settled(NodeId node) const {
  const NodeId old_id = merged.in_first[node];
  const Node now = merged.graph.node(node);
  return (now.kind == Kind::step || now.kind == Kind::rule) && !now.body.empty() && is_exact() &&
         old_id != none && merged.in_second[node] != none && before.node(old_id).body == now.body;
}

bool Comparison::has_fingerprints() const {
  if (!before.tables().digests.empty() && !after.tables().digests.empty()) return true;
  return std::ranges::any_of(merged.graph.tables().nodes,
                             [](const StoredNode& node) { return node.body != 0; });
}

std::vector<Edit> Comparison::edits(std::span<const FileId> named, bool for_running) const {
  const Graph& both = merged.graph;
  FileFlags is_named(both.file_count());
  for (const FileId file : named) is_named[file] = 1;
  // Two sets are equal exactly when their union is no larger than either.
  const ByNode<std::uint32_t> in_union = dependency_counts(both);
  const ByNode<std::uint32_t> old_counts = dependency_counts(before);
  const ByNode<std::uint32_t> new_counts = dependency_counts(after);
  const auto has_changed = [&](FileId old_file, FileId file) {
    const std::string_view old_digest = before.digest(old_file);
    return is_named[file] ||
           (!old_digest.empty() && !both.digest(file).empty() && old_digest != both.digest(file));
  };

  const bool is_exact = this->is_exact();
  const ByNode<std::uint8_t> is_never_edited = never_edited(merged, is_named);
  std::vector<Edit> found;
  for (const NodeId node : both.nodes()) {
    if (is_never_edited[node]) continue;
    const NodeId old_id = merged.in_first[node];
    const NodeId new_id = merged.in_second[node];
    if (old_id == none || new_id == none) {
      if (const auto edit = edit_for_one_sided(both, node, old_id == none, is_exact, for_running))
        found.push_back(*edit);
      continue;
    }
    const Node old_node = before.node(old_id);
    const Node new_node = both.node(node);
    const bool assumed =
        new_node.body.empty() && new_node.file != none && has_changed(old_node.file, new_node.file);
    // Only a function's `returns` stands in for a missing signature.
    const bool opaque = assumed && new_node.signature.empty() && new_node.kind != Kind::function;
    if (differ_in_signature(old_node, new_node)) {
      found.push_back({node, Change::signature, Difference::signature});
    } else if (assumed) {
      found.push_back({node, opaque ? Change::signature : Change::body,
                       is_named[new_node.file] ? Difference::named : Difference::body});
    } else if (old_node.body != new_node.body) {
      found.push_back({node, Change::body, Difference::body});
    } else if ((!is_exact || new_node.body.empty()) &&
               (in_union[node] != old_counts[old_id] || in_union[node] != new_counts[new_id])) {
      found.push_back({node, Change::body, Difference::dependencies});
    }
  }
  return found;
}

}  // namespace ripple
