#include "analyzer/chain.hpp"

#include <algorithm>

namespace ripple {
namespace {

// Only a file in file mode has several nodes, and they are adjacent.
NodeId first_node_of(const Graph& graph, const Flow& flow, UnitId unit) {
  if (flow.mode != Mode::file) return unit;
  if (unit < graph.file_count()) return graph.first_node(unit);
  const auto rules = flow.unit_of.begin() + graph.first_node(graph.file_count());
  return static_cast<NodeId>(std::lower_bound(rules, flow.unit_of.end(), unit) - flow.unit_of.begin());
}

std::vector<Step> steps_along(const Graph& graph, const Flow& flow, const Spread& spread,
                              const std::vector<UnitId>& path) {
  std::vector<Step> steps{{first_node_of(graph, flow, path.front()), none, Passage::last}};
  for (std::size_t index = 1; index < path.size(); ++index) {
    const Arc nodes = nodes_behind(graph, flow, {path[index - 1], path[index]});
    if (index == 1) steps.back().node = nodes.from;
    steps.back().passage = passage_through(graph, flow, steps.back().node, spread.changes[path[index - 1]]);
    steps.push_back({nodes.to, nodes.from, Passage::last});
  }
  return steps;
}

// The way that the change would take if nothing stopped it, from the last stop that it really reached.
std::vector<UnitId> blocked_path(const Flow& flow, const Spread& spread, FileId target) {
  const Search onward = flow.dependents.search(spread.units.order, Flags(flow.unit_count(), 1));
  const auto end =
      std::ranges::find_if(onward.order, [&](UnitId unit) { return flow.file_of[unit] == target; });
  if (end == onward.order.end()) return {};
  const std::vector<UnitId> beyond = onward.path_to(*end);
  std::vector<UnitId> path = spread.units.path_to(beyond.front());
  path.insert(path.end(), beyond.begin() + 1, beyond.end());
  return path;
}

}  // namespace

Arc nodes_behind(const Graph& graph, const Flow& flow, Arc units) {
  if (flow.mode != Mode::file) return units;
  for (NodeId node = first_node_of(graph, flow, units.from);
       node < graph.node_count() && flow.unit_of[node] == units.from; ++node) {
    for (const NodeId dependent : graph.dependents()[node]) {
      if (flow.unit_of[dependent] == units.to) return {node, dependent};
    }
  }
  return {first_node_of(graph, flow, units.from), first_node_of(graph, flow, units.to)};
}

Passage passage_through(const Graph& graph, const Flow& flow, NodeId node, Change change) {
  const UnitId unit = flow.unit_of[node];
  if (!flow.passes(unit, change)) return flow.mode == Mode::floor ? Passage::not_edited : Passage::shields;
  if (flow.mode != Mode::signature || flow.file_of[unit] == none) return Passage::unconditional;
  if (flow.stops[unit]) return Passage::signature_changed;
  if (!graph.node(node).leaks.empty()) return Passage::leaks;
  return graph.kind(node) == Kind::function ? Passage::no_return_type : Passage::not_a_function;
}

Chain find_chain(const Graph& graph, const Flow& flow, std::span<const Edit> edits, FileId target) {
  const Spread reached = spread(flow, edits);
  const bool affected = reached.affects(target);
  const std::vector<UnitId> path =
      affected ? reached.units.path_to(reached.first_unit[target]) : blocked_path(flow, reached, target);
  if (path.empty()) return {};
  const auto count = std::ranges::count_if(path, [&](UnitId unit) { return reached.units.reached(unit); });
  return {steps_along(graph, flow, reached, path), affected, static_cast<std::size_t>(count)};
}

}  // namespace ripple
