#include "analyzer/impact/text.hpp"

#include <algorithm>

namespace ripple {

Reading::Reading(const Graph& graph, KernelOptions kernel) : flow(graph, Mode::file), kernel(kernel) {
  std::vector<UnitArc> arcs;
  const auto is_text = [&](UnitId unit) {
    return flow.file_of[unit] != none && !graph.is_product(flow.file_of[unit]);
  };
  for (const UnitArc arc : flow.dependents.arcs()) {
    if (is_text(arc.from) && is_text(arc.to) && graph.kind(flow.node_of[arc.from]) != Kind::step)
      arcs.push_back({arc.to, arc.from});
  }
  includes = {flow.unit_count(), std::move(arcs)};
}

ByFile<Weight> Reading::text_behind(const ByFile<Weight>& sizes, std::vector<UnitArc> cuts) const {
  const ByUnit<Weight> by_unit(
      reach_totals(Adjacency(includes.without(std::move(cuts))), flow.file_of, sizes, kernel));
  ByFile<Weight> by_file(flow.file_count);
  for (const UnitId unit : flow.units()) {
    if (const FileId file = flow.file_of[unit]; file != none)
      by_file[file] = std::max(by_file[file], by_unit[unit]);
  }
  return by_file;
}

ByFile<Weight> sizes_of(const Graph& graph) {
  ByFile<Weight> sizes(graph.file_count());
  for (const FileId file : graph.files()) sizes[file] = graph.size(file);
  return sizes;
}

std::vector<HeaderCost> rank_headers(const Project& project, std::size_t most,
                                     const std::optional<ByFile<Weight>>& totals) {
  const Graph& graph = project.graph;
  if (!totals) require_direct_edges(graph, "the text that a header brings in");
  const Reading reading(graph, project.kernel);
  ByFile<Weight> is_source(graph.file_count());
  FileFlags is_shown = project.selection.shown;
  for (const UnitArc arc : reading.includes.arcs()) {
    if (project.selection.in_project[reading.flow.file_of[arc.from]])
      is_shown[reading.flow.file_of[arc.to]] = 1;
  }
  for (const FileId file : graph.files()) is_source[file] = graph.role(file) == FileRole::counted ? 1 : 0;
  const std::vector<Weight> readers =
      reach_totals(Adjacency(reading.includes.reversed()), reading.flow.file_of, is_source, project.kernel);
  const ByFile<Weight> text = reading.text_behind(sizes_of(graph));
  std::vector<HeaderCost> rows;
  for (const FileId file : graph.files()) {
    const Weight total = totals ? (*totals)[file] : readers[file] * text[file];
    if (is_shown[file] && graph.role(file) == FileRole::input && total > 0)
      rows.push_back({file, readers[file], total});
  }
  std::ranges::stable_sort(rows, {}, &HeaderCost::total);
  rows.erase(rows.begin(), rows.end() - static_cast<std::ptrdiff_t>(std::min(most, rows.size())));
  return rows;
}

}  // namespace ripple
