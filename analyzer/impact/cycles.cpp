#include "analyzer/impact/cycles.hpp"

#include <algorithm>

namespace ripple {
namespace {

template <typename Keep>
BasicAdjacency<UnitId> arcs_where(const BasicAdjacency<UnitId>& graph, Keep keep) {
  std::vector<UnitArc> arcs = graph.arcs();
  std::erase_if(arcs, [&](UnitArc arc) { return !keep(arc); });
  return {graph.vertex_count(), std::move(arcs)};
}

std::vector<std::uint32_t> depths_of(const Search<UnitId>& search) {
  std::vector<std::uint32_t> depths(search.parent.size());
  for (const UnitId unit : search.order) depths[unit] = depths[search.parent[unit]] + 1;
  return depths;
}

// Components share no units, so one search each way inside them all finds every loop: out from the start to
// the unit of another file that makes the shortest round trip, and back.
void add_loops(const Flow& flow, const Components<UnitId>& components, std::vector<UnitId> starts,
               std::vector<Cycle>& by_component) {
  std::erase(starts, none);
  if (starts.empty()) return;
  const BasicAdjacency<UnitId> inside = arcs_where(
      flow.dependents, [&](UnitArc arc) { return components.of[arc.from] == components.of[arc.to]; });
  const Flags everywhere(flow.unit_count(), 1);
  const Search out = inside.reversed().search(starts, everywhere);
  const Search back = inside.search(starts, everywhere);
  std::vector<std::uint32_t> length = depths_of(out);
  const std::vector<std::uint32_t> length_back = depths_of(back);

  std::vector<UnitId> turn(components.count, none);
  std::vector<FileId> start_file(components.count);
  for (const UnitId start : starts) start_file[components.of[start]] = flow.file_of[start];
  for (const UnitId unit : out.order) {
    length[unit] += length_back[unit];
    if (flow.file_of[unit] == none || flow.file_of[unit] == start_file[components.of[unit]]) continue;
    UnitId& best = turn[components.of[unit]];
    if (best == none || length[unit] < length[best]) best = unit;
  }
  for (const UnitId start : starts) {
    std::vector<UnitId> path = out.path_to(turn[components.of[start]]);
    while (path.back() != start) path.push_back(back.parent[path.back()]);
    std::vector<FileId>& loop = by_component[components.of[start]].loop;
    for (const UnitId unit : path) {
      const FileId file = flow.file_of[unit];
      if (file != none && (loop.empty() || loop.back() != file)) loop.push_back(file);
    }
    loop.pop_back();
  }
}

}  // namespace

std::vector<Cycle> find_cycles(const Flow& flow, const FileFlags& shown, Caller caller) {
  const Span span("find_cycles", caller, [&] {
    return TraceFields{{"mode", std::string(name_of(flow.mode))}, {"shown", trace_hash(shown)}};
  });
  const Components components = arcs_where(flow.dependents, [&](UnitArc arc) {
                                  return flow.passes(arc.from, Change::unedited);
                                }).strong_components();

  std::vector<Cycle> cycles(components.count);
  std::vector<UnitId> starts(components.count, none);
  for (const UnitId unit : flow.units()) {
    const FileId file = flow.file_of[unit];
    if (file == none) continue;
    std::vector<FileId>& files = cycles[components.of[unit]].files;
    if (files.empty() || files.back() != file) files.push_back(file);
    if (shown[file] && starts[components.of[unit]] == none) starts[components.of[unit]] = unit;
  }
  for (std::uint32_t component = 0; component < components.count; ++component) {
    if (cycles[component].files.size() >= 2 && starts[component] != none) continue;
    cycles[component].files.clear();
    starts[component] = none;
  }
  add_loops(flow, components, starts, cycles);

  std::erase_if(cycles, [](const Cycle& cycle) { return cycle.files.empty(); });
  std::ranges::stable_sort(cycles, [](const Cycle& a, const Cycle& b) {
    return a.files.size() != b.files.size() ? a.files.size() > b.files.size() : a.files < b.files;
  });
  const auto same_files = [](const Cycle& a, const Cycle& b) { return a.files == b.files; };
  cycles.erase(std::unique(cycles.begin(), cycles.end(), same_files), cycles.end());
  return cycles;
}

}  // namespace ripple
