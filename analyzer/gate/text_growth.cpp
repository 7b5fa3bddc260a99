#include "analyzer/gate/text_growth.hpp"

#include <algorithm>

#include "analyzer/gate/blame.hpp"
#include "analyzer/impact/chain.hpp"
#include "analyzer/impact/text.hpp"
#include "analyzer/model/root.hpp"

namespace ripple {
namespace {

TextGrowth judged(const std::vector<CountChange>& sources, Tolerance tolerance) {
  TextGrowth growth;
  Weight largest = 0;
  for (const CountChange& source : sources) {
    growth.before += source.before;
    growth.after += source.after;
    if (excess(source.after, source.before) <= largest) continue;
    largest = source.after - source.before;
    growth.grew_most = source;
  }
  tolerance.minimum *= bytes_in_kilobyte;
  growth.is_exceeded = growth.after > tolerance.ceiling_over(growth.before);
  return growth;
}

// The includes that are new in files which the project had before. All else that is new is reached through
// them.
std::vector<UnitArc> added_includes(const Versions& versions, const Reading& before, const Reading& now) {
  BasicAdjacency<FileId> old = before.includes.grouped(before.flow.file_count, before.flow.file_of);
  std::vector<UnitArc> added = now.includes.arcs();
  std::erase_if(added, [&](UnitArc arc) {
    const FileId includer = now.flow.file_of[arc.from];
    const BasicArc<FileId> then{versions.old_file[includer], versions.old_file[now.flow.file_of[arc.to]]};
    return !versions.selection.in_project[includer] || then.from == none || then.from == then.to ||
           (then.to != none && old.has(then));
  });
  return added;
}

// As for counts, a cause's share is the mean of what it adds alone and on top of the others.
std::vector<Cause> causes_of(const Versions& versions, const Reading& before, const Reading& now,
                             const std::vector<CountChange>& sources) {
  const ByFile<Weight> sizes = sizes_of(versions.new_graph);
  const auto total_without = [&](std::vector<UnitArc> cuts) {
    const ByFile<Weight> text = now.text_behind(sizes, std::move(cuts));
    Weight total = 0;
    for (const CountChange& source : sources) total += text[source.file];
    return total;
  };
  std::vector<UnitArc> added = added_includes(versions, before, now);
  const ByFile<Weight> text = now.text_behind(sizes);
  const ByFile<Weight> readers = count_affected(now.flow, EditScope::any, versions.weights, versions.kernel);
  std::ranges::stable_sort(added, std::greater<>(), [&](UnitArc arc) {
    return readers[now.flow.file_of[arc.from]] * text[now.flow.file_of[arc.to]];
  });
  constexpr std::size_t most_measured = 32;
  added.resize(std::min(added.size(), most_measured));
  const Weight explained = total_without({}) - total_without(added);
  std::vector<double> importance;
  for (const UnitArc arc : explained == 0 ? std::vector<UnitArc>() : added) {
    std::vector<UnitArc> others = added;
    std::erase(others, arc);
    importance.push_back(static_cast<double>(total_without(others) + explained - total_without({arc})));
  }
  const std::vector<Weight> shares = shares_of(explained, importance);
  std::vector<Cause> causes;
  for (std::size_t index = 0; index < shares.size(); ++index) {
    const Use use = nodes_behind(versions.new_graph, now.flow, {added[index].to, added[index].from});
    if (shares[index] * 100 >= explained) causes.push_back({use.to, use.from, shares[index]});
  }
  std::ranges::stable_sort(causes, std::greater<>(), &Cause::added);
  return causes;
}

}  // namespace

std::optional<TextGrowth> judge_text(const Versions& versions, Tolerance tolerance) {
  const Graph& graph = versions.new_graph;
  if (graph.tables().sizes.empty()) return std::nullopt;
  // An upgrade of the system is no fault of the change, so its headers have today's sizes on both sides.
  ByFile<Weight> old_sizes = sizes_of(versions.old_graph);
  for (const FileId file : graph.files()) {
    const FileId old = versions.old_file[file];
    if (old != none && (!is_under_root(graph.file_name(file)) || old_sizes[old] == 0))
      old_sizes[old] = graph.size(file);
  }
  const Reading before(versions.old_graph, versions.kernel);
  const Reading now(graph, versions.kernel);
  const ByFile<Weight> old_text = before.text_behind(old_sizes);
  const ByFile<Weight> new_text = now.text_behind(sizes_of(graph));
  std::vector<CountChange> sources;
  for (const FileId file : versions.selection.shown_files()) {
    if (graph.role(file) == FileRole::counted && versions.old_file[file] != none && !versions.unknown[file])
      sources.push_back({file, old_text[versions.old_file[file]], new_text[file]});
  }
  TextGrowth growth = judged(sources, tolerance);
  if (growth.is_exceeded && !graph.traits().is_flat)
    growth.causes = causes_of(versions, before, now, sources);
  return growth;
}

std::optional<TextGrowth> judge_text(const Baseline& baseline, const Project& project,
                                     const FileFlags& unknown, Tolerance tolerance) {
  if (project.graph.tables().sizes.empty() || baseline.text.empty()) return std::nullopt;
  const ByFile<Weight> text = Reading(project.graph, project.kernel).text_behind(sizes_of(project.graph));
  std::vector<CountChange> sources;
  for (const FileId file : project.selection.shown_files()) {
    if (baseline.counts[file] && baseline.text[file] > 0 && !unknown[file])
      sources.push_back({file, baseline.text[file], text[file]});
  }
  return judged(sources, tolerance);
}

}  // namespace ripple
