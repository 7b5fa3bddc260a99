// Every mode is plain reachability in a graph made from its Flow: a unit keeps its arcs if it passes on a
// change that reaches it, and each file gets a vertex that points to where its own edits go.
#include "analyzer/impact/counts.hpp"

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

  const Vertex first_file = flow.unit_count();
  std::vector<Arc> arcs;
  arcs.reserve(flow.dependents.arc_count() + flow.unit_count());
  const auto add_dependents = [&](Vertex from, UnitId unit) {
    for (const UnitId dependent : flow.dependents[unit]) arcs.push_back({from, dependent});
  };
  for (const UnitId unit : flow.units()) {
    const bool always_passes = flow.passes(unit, Change::unedited);
    if (always_passes) add_dependents(unit, unit);
    if (flow.file_of[unit] == none || flow.relays[unit]) continue;
    const Vertex file = first_file + flow.file_of[unit];
    arcs.push_back({file, unit});
    if (!always_passes && flow.passes(unit, assumed_change(scope))) add_dependents(file, unit);
  }
  const std::vector<Weight> totals =
      reach_totals({first_file + flow.file_count, std::move(arcs)}, flow.file_of, weights, options);
  return {totals.begin() + first_file, totals.end()};
}

}  // namespace ripple
