#include "analyzer/impact/gap_reach.hpp"

#include <algorithm>

namespace ripple {

GapReach::GapReach(const Graph& graph, Mode mode, std::span<const FileId> changed) {
  if (std::ranges::none_of(graph.gaps(), &Gap::widens)) return;
  gap_of_.assign(graph.file_count(), none);
  FileFlags is_known(graph.file_count());
  for (const FileId file : changed) is_known[file] = 1;
  std::vector<FileId> unknown;
  for (std::uint32_t index = 0; index < graph.gaps().size(); ++index) {
    if (!graph.gaps()[index].widens()) continue;
    for (const std::string& name : graph.gaps()[index].files) {
      const FileId file = graph.find_file(name).value();
      if (is_known[file] || gap_of_[file] != none) continue;
      gap_of_[file] = index;
      unknown.push_back(file);
    }
  }
  std::vector<Edit> edits;
  for (const FileId file : unknown) {
    for (const NodeId node : graph.nodes_of(file))
      edits.push_back({node, Change::signature, Difference::gap});
  }
  // An edited header may declare anything now, so all its includers are in doubt.
  const ByFile<FileId> origins =
      chains_.emplace(graph, Flow(graph, graph.traits().compiles_sources_apart ? Mode::file : mode), edits)
          .origins();
  for (const FileId file : graph.files()) {
    if (origins[file] != none) gap_of_[file] = gap_of_[origins[file]];
  }
}

FileFlags files_not_built(const Graph& graph) {
  FileFlags flags(graph.file_count());
  const auto mark = [&](const Gap& gap, bool value) {
    for (const std::string& name : gap.files) flags[graph.find_file(name).value()] = value;
  };
  for (const Gap& gap : graph.gaps()) {
    if (gap.kind == GapKind::not_built && !gap.in_base) mark(gap, true);
  }
  for (const Gap& gap : graph.gaps()) {
    if (gap.kind != GapKind::not_built && gap.widens()) mark(gap, false);
  }
  return flags;
}

}  // namespace ripple
