#include "analyzer/impact/followed_graph.hpp"

namespace ripple {

FollowedGraph::FollowedGraph(Graph current, const std::optional<Graph>& base) : current_(std::move(current)) {
  if (base) comparison_.emplace(*base, current_);
}

bool FollowedGraph::is_settled(FileId file) const {
  bool has_step = false;
  for (const NodeId node : comparison_ ? graph().nodes_of(file) : IdRange<NodeId>()) {
    if (graph().kind(node) != Kind::step) continue;
    if (!comparison_->is_settled(node)) return false;
    has_step = true;
  }
  return has_step;
}

Flow FollowedGraph::flow(Mode mode) const {
  Flow flow(graph(), mode);
  if (!comparison_ || mode == Mode::file || !graph().traits().compiles_sources_apart) return flow;
  std::vector<UnitArc> arcs = flow.dependents.arcs();
  std::erase_if(arcs, [&](UnitArc arc) { return comparison_->is_settled(flow.node_of[arc.to]); });
  flow.dependents = {flow.unit_count(), std::move(arcs)};
  for (const FileId file : graph().files()) {
    for (const NodeId node : is_settled(file) ? graph().nodes_of(file) : IdRange<NodeId>())
      flow.file_of[flow.unit_of[node]] = none;
  }
  return flow;
}

FollowedGraph FollowedGraph::with(std::span<const Gap> gaps) const {
  return gaps.empty() ? *this : changed([&](const Graph& graph) { return with_gaps(graph, gaps); });
}

}  // namespace ripple
