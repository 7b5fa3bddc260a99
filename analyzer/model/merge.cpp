// Both graphs are sorted in the same order, so they merge in one pass.
#include "analyzer/model/merge.hpp"

#include <algorithm>
#include <compare>

#include "analyzer/model/graph_builder.hpp"

namespace ripple {
namespace {

// Calls `take(left, right)` for each element of the union of two sorted sequences, `none` where one lacks it.
template <typename Key, typename Compare, typename Take>
void merge_sorted(IdRange<Key> lefts, IdRange<Key> rights, Compare compare, Take take) {
  for (auto left = lefts.begin(), right = rights.begin(); left != lefts.end() || right != rights.end();) {
    std::strong_ordering order =
        left == lefts.end() ? std::strong_ordering::greater : std::strong_ordering::less;
    if (left != lefts.end() && right != rights.end()) order = compare(*left, *right);
    const Key from_left = std::is_lteq(order) ? *left++ : none;
    take(from_left, std::is_gteq(order) ? *right++ : none);
  }
}

// One of the two graphs, and the merged id of each of its files and nodes.
struct Side {
  const Graph& graph;
  ByFile<FileId> files = {};
  ByNode<NodeId> nodes = {};

  [[nodiscard]] Node node(NodeId id) const {
    Node described = graph.node(id);
    if (described.file != none) described.file = files[described.file];
    return described;
  }

  [[nodiscard]] std::vector<Use> arcs() const {
    std::vector<Use> all = graph.dependents().arcs();
    for (Use& arc : all) arc = {nodes[arc.from], nodes[arc.to]};
    return all;
  }

  [[nodiscard]] std::vector<DependencyLine> lines() const {
    std::vector<DependencyLine> all = graph.tables().lines;
    for (DependencyLine& use : all) use.arc = {nodes[use.arc.from], nodes[use.arc.to]};
    return all;
  }
};

TextId stored_text(std::string_view text, Graph::Tables& tables) {
  return text.empty() ? 0 : tables.texts.add(text);
}

void merge_files(Side& first, Side& second, Graph::Tables& tables) {
  const bool has_roles = !first.graph.tables().roles.empty() || !second.graph.tables().roles.empty();
  const bool has_sizes = !first.graph.tables().sizes.empty() || !second.graph.tables().sizes.empty();
  const bool has_digests = !first.graph.tables().digests.empty() || !second.graph.tables().digests.empty();
  merge_sorted(
      first.graph.files(), second.graph.files(),
      [&](FileId a, FileId b) { return first.graph.file_name(a) <=> second.graph.file_name(b); },
      [&](FileId a, FileId b) {
        const Graph& owner = b != none ? second.graph : first.graph;
        const FileId there = b != none ? b : a;
        const FileId file(tables.file_names.add(owner.file_name(there)));
        tables.origins.push_back(owner.origin(there));
        if (has_roles) tables.roles.push_back(owner.role(there));
        if (has_sizes) tables.sizes.push_back(owner.size(there));
        if (has_digests) tables.digests.push_back(stored_text(owner.digest(there), tables));
        if (a != none) first.files.push_back(file);
        if (b != none) second.files.push_back(file);
      });
}

void merge_dependencies(const Side& first, const Side& second, Graph::Tables& tables) {
  const std::vector<Use> first_arcs = first.arcs();
  const std::vector<Use> second_arcs = second.arcs();
  std::vector<Use> arcs;
  std::set_union(first_arcs.begin(), first_arcs.end(), second_arcs.begin(), second_arcs.end(),
                 std::back_inserter(arcs));
  tables.dependents = {static_cast<std::uint32_t>(tables.nodes.size()), std::move(arcs)};
  std::ranges::set_union(second.lines(), first.lines(), std::back_inserter(tables.lines),
                         [](const DependencyLine& a, const DependencyLine& b) { return a.arc < b.arc; });
}

}  // namespace

MergedGraph merge_graphs(const Graph& first, const Graph& second, Metadata metadata) {
  Side left{first};
  Side right{second};
  Graph::Tables tables;
  tables.texts.add("");
  merge_files(left, right, tables);
  ByNode<NodeId> in_first;
  ByNode<NodeId> in_second;
  merge_sorted(
      first.nodes(), second.nodes(),
      [&](NodeId a, NodeId b) {
        const Node one = left.node(a);
        const Node other = right.node(b);
        return one.file != other.file ? one.file.number() <=> other.file.number() : one.key <=> other.key;
      },
      [&](NodeId a, NodeId b) {
        const NodeId id(tables.nodes.size());
        const Node node = b != none ? right.node(b) : left.node(a);
        tables.nodes.push_back(
            node.with_texts([&](std::string_view text) { return stored_text(text, tables); }));
        in_first.push_back(a);
        in_second.push_back(b);
        if (a != none) left.nodes.push_back(id);
        if (b != none) right.nodes.push_back(id);
      });
  merge_dependencies(left, right, tables);
  return {{std::move(tables), std::move(metadata)}, std::move(in_first), std::move(in_second)};
}

Graph united(const Graph& first, const Graph& second) {
  Metadata both = first.metadata();
  const Metadata& more = second.metadata();
  both.add_format(more.format);
  both.producers += ' ' + more.producers;
  if (both.edges.empty()) both.edges = more.edges;
  both.traits = {.is_flat = both.traits.is_flat || more.traits.is_flat,
                 .restates_files = !first.has_named_symbols() && !second.has_named_symbols(),
                 .knows_generators = both.traits.knows_generators && more.traits.knows_generators,
                 .is_located = both.traits.is_located || more.traits.is_located,
                 .is_one_program = both.traits.is_one_program || more.traits.is_one_program};
  for (const Gap& gap : more.gaps) add_gap(both.gaps, gap);
  for (const Ecosystem& ecosystem : more.ecosystems) {
    if (std::ranges::count(both.ecosystems, ecosystem) == 0) both.ecosystems.push_back(ecosystem);
  }
  both.configured_by.insert(both.configured_by.end(), more.configured_by.begin(), more.configured_by.end());
  return merge_graphs(first, second, std::move(both)).graph;
}

Graph with_gaps(const Graph& graph, std::span<const Gap> gaps) {
  if (gaps.empty()) return graph;
  Metadata metadata = graph.metadata();
  GraphBuilder lacking;
  for (const Gap& gap : gaps) {
    if (!gap.widens() || !gap.files.empty()) add_gap(metadata.gaps, gap);
    for (const std::string& name : gap.files) {
      if (!graph.find_file(name)) lacking.add_file(name);
    }
  }
  if (lacking.files().empty()) return graph.with(std::move(metadata));
  return merge_graphs(std::move(lacking).build(), graph, std::move(metadata)).graph;
}

}  // namespace ripple
