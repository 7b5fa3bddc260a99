// Every mode is plain reachability in a graph made from its Flow: a unit keeps its arcs if it passes on a
// change that reaches it, and each file gets a vertex that points to where its own edits go.
#include "analyzer/impact/counts.hpp"

#include "analyzer/support/lists.hpp"

namespace ripple {
namespace {

class ReachGraph {
 public:
  explicit ReachGraph(const Flow& flow) : flow_(flow) {
    rows_.successors.reserve(flow.dependents.arc_count() + flow.unit_count());
    for (const UnitId unit : flow.units()) {
      if (flow.passes(unit, Change::unedited)) add_dependents(unit, rows_.successors);
      rows_.end_row();
    }
  }

  [[nodiscard]] bool opens(UnitId unit, Change change) const {
    return !flow_.passes(unit, Change::unedited) && flow_.passes(unit, change);
  }

  void add_edit(UnitId unit, Change change) {
    row_.push_back(unit);
    if (opens(unit, change)) add_dependents(unit, row_);
  }

  // The edits since the last call get a vertex, after those of the units.
  void end_edits() {
    sort_unique(row_);
    rows_.successors.insert(rows_.successors.end(), row_.begin(), row_.end());
    rows_.end_row();
    row_.clear();
  }

  [[nodiscard]] std::vector<Weight> totals(std::span<const Weight> weights, KernelOptions options) && {
    return reach_totals(Adjacency(std::move(rows_)), flow_.file_of, weights, options);
  }

 private:
  void add_dependents(UnitId unit, std::vector<Vertex>& row) const {
    const auto dependents = flow_.dependents[unit];
    row.insert(row.end(), dependents.first, dependents.last);
  }

  const Flow& flow_;
  FlatRows rows_;
  std::vector<Vertex> row_;
};

}  // namespace

ByFile<Weight> count_affected(const Flow& flow, EditScope scope, std::span<const Weight> weights,
                              KernelOptions options, Caller caller) {
  const Span span("count_affected", caller, [&] {
    return TraceFields{{"mode", std::string(name_of(flow.mode))},
                       {"edit", std::string(name_of(scope))},
                       {"stops", trace_hash(flow.stops)},
                       {"edges", trace_hash(flow.dependents.arcs())},
                       {"weights", trace_hash(std::vector(weights.begin(), weights.end()))}};
  });
  if (flow.mode == Mode::file) {  // Nothing stops, and a file's unit is already that vertex.
    ByFile<Weight> totals(reach_totals(Adjacency(flow.dependents), flow.file_of, weights, options));
    totals.resize(flow.file_count);
    return totals;
  }

  ReachGraph graph(flow);
  UnitId unit = 0;  // Units are in the order of their files.
  for (FileId file = 0; file < flow.file_count; ++file) {
    for (; unit < flow.unit_count() && flow.file_of[unit] == file; ++unit) {
      if (!flow.relays[unit]) graph.add_edit(unit, assumed_change(scope));
    }
    graph.end_edits();
  }
  const std::vector<Weight> totals = std::move(graph).totals(weights, options);
  return {totals.begin() + flow.unit_count(), totals.end()};
}

ByUnit<Weight> count_affected_by_unit(const Flow& flow, std::span<const Weight> weights,
                                      KernelOptions options) {
  ReachGraph graph(flow);
  std::vector<UnitId> shields;
  for (const UnitId unit : flow.units()) {
    if (!graph.opens(unit, Change::signature)) continue;
    shields.push_back(unit);
    graph.add_edit(unit, Change::signature);
    graph.end_edits();
  }
  ByUnit<Weight> totals(std::move(graph).totals(weights, options));
  for (std::size_t index = 0; index < shields.size(); ++index)
    totals[shields[index]] = totals[UnitId(flow.unit_count() + index)];
  totals.resize(flow.unit_count());
  return totals;
}

}  // namespace ripple
