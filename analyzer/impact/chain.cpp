#include "analyzer/impact/chain.hpp"

#include <algorithm>

namespace ripple {

Use nodes_behind(const Graph& graph, const Flow& flow, UnitArc units) {
  const Use first{flow.node_of[units.from], flow.node_of[units.to]};
  // Only a file in file mode has several nodes, and they are adjacent.
  for (NodeId node = first.from;
       flow.mode == Mode::file && node < graph.node_count() && flow.unit_of[node] == units.from; ++node) {
    for (const NodeId dependent : graph.dependents()[node]) {
      if (flow.unit_of[dependent] == units.to) return {node, dependent};
    }
  }
  return first;
}

ChainFinder::ChainFinder(Graph graph, Flow flow, std::span<const Edit> edits, FileId origin)
    : graph_(std::move(graph)),
      flow_(std::move(flow)),
      spread_(spread(flow_, edits, origin)),
      edit_of_(flow_.unit_count()) {
  for (const Edit& edit : edits) {
    std::optional<Edit>& known = edit_of_[flow_.unit_of[edit.node]];
    if (!known || graph_.kind(known->node) == Kind::toplevel) known = edit;
  }
}

StepReason reason_at(const Graph& graph, const Flow& flow, NodeId node, Change change) {
  const UnitId unit = flow.unit_of[node];
  if (flow.stops[unit] == Flow::always) return StepReason::only_included;
  if (!flow.passes(unit, change))
    return flow.mode == Mode::floor ? StepReason::not_edited : StepReason::shields;
  if (flow.mode != Mode::signature || flow.file_of[unit] == none || flow.relays[unit] ||
      graph.traits().compiles_sources_apart)
    return StepReason::unconditional;
  if (flow.stops[unit]) return StepReason::signature_changed;
  if (!graph.node(node).leaks.empty()) return StepReason::leaks;
  return graph.kind(node) == Kind::function ? StepReason::no_return_type : StepReason::not_a_function;
}

std::vector<Step> ChainFinder::steps_along(const std::vector<UnitId>& path) const {
  std::vector<Step> steps;
  for (const UnitId unit : path) {
    const std::optional<Edit>& edit = edit_of_[unit];
    Step step{edit ? edit->node : flow_.node_of[unit], none, StepReason::last, {}};
    if (!steps.empty()) {
      const Use nodes = nodes_behind(graph_, flow_, {flow_.unit_of[steps.back().node], unit});
      step.node = nodes.to;
      step.uses = nodes.from;
      steps.back().reason =
          reason_at(graph_, flow_, steps.back().node, spread_.changes[flow_.unit_of[steps.back().node]]);
    }
    if (edit && edit->node == step.node) step.edit = edit->difference;
    steps.push_back(step);
  }
  return steps;
}

// The way that the change would take if nothing stopped it, from the last stop that it really reached.
std::vector<UnitId> ChainFinder::blocked_path(FileId target) const {
  const Search onward = flow_.dependents.search(spread_.units.order, Flags(flow_.unit_count(), 1));
  const auto end =
      std::ranges::find_if(onward.order, [&](UnitId unit) { return flow_.file_of[unit] == target; });
  if (end == onward.order.end()) return {};
  const std::vector<UnitId> beyond = onward.path_to(*end);
  std::vector<UnitId> path = spread_.units.path_to(beyond.front());
  path.insert(path.end(), beyond.begin() + 1, beyond.end());
  return path;
}

Chain ChainFinder::chain_to(FileId target) const {
  const std::vector<UnitId> path =
      affects(target) ? spread_.units.path_to(spread_.first_unit[target]) : blocked_path(target);
  const auto reached = std::ranges::count_if(path, [&](UnitId unit) { return spread_.units.reached(unit); });
  return {steps_along(path), affects(target), static_cast<std::size_t>(reached)};
}

std::vector<Step> ChainFinder::cause_of(FileId target) const {
  const UnitId unit = spread_.first_unit[target];
  const UnitId parent = spread_.units.parent[unit];
  return steps_along(parent == unit ? std::vector{unit} : std::vector{parent, unit});
}

ByFile<FileId> ChainFinder::origins() const {
  ByUnit<FileId> by_unit = flow_.file_of;
  for (const UnitId unit : spread_.units.order) by_unit[unit] = by_unit[spread_.units.parent[unit]];
  ByFile<FileId> by_file(graph_.file_count());
  for (const FileId file : graph_.files()) {
    if (affects(file)) by_file[file] = by_unit[spread_.first_unit[file]];
  }
  return by_file;
}

}  // namespace ripple
