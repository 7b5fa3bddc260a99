// Every mode is plain reachability in a graph made from its Flow: a unit keeps its arcs if it passes on a
// change that reaches it, and each file gets a vertex that points to where its own edits go.
#include "analyzer/impact/counts.hpp"

#include "analyzer/support/lists.hpp"

namespace ripple {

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

  FlatRows rows;
  rows.successors.reserve(flow.dependents.arc_count() + flow.unit_count());
  const auto add_dependents = [&](UnitId unit, std::vector<Vertex>& row) {
    const auto dependents = flow.dependents[unit];
    row.insert(row.end(), dependents.first, dependents.last);
  };
  for (const UnitId unit : flow.units()) {
    if (flow.passes(unit, Change::unedited)) add_dependents(unit, rows.successors);
    rows.end_row();
  }
  std::vector<Vertex> row;
  UnitId unit = 0;
  for (FileId file = 0; file < flow.file_count; ++file) {
    row.clear();
    for (; unit < flow.unit_count() && flow.file_of[unit] == file;
         ++unit) {  // Units are in the order of files.
      if (flow.relays[unit]) continue;
      row.push_back(unit);
      if (!flow.passes(unit, Change::unedited) && flow.passes(unit, assumed_change(scope)))
        add_dependents(unit, row);
    }
    sort_unique(row);
    rows.successors.insert(rows.successors.end(), row.begin(), row.end());
    rows.end_row();
  }
  const std::vector<Weight> totals = reach_totals(Adjacency(std::move(rows)), flow.file_of, weights, options);
  return {totals.begin() + flow.unit_count(), totals.end()};
}

}  // namespace ripple
