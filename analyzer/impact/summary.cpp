#include "analyzer/impact/summary.hpp"

#include <algorithm>

namespace ripple {
namespace {

void add_cycles(const Project& project, const ByFile<Weight>& file_counts, Summary& summary) {
  const std::vector<Cycle> cycles = find_cycles(Flow(project.graph, Mode::file), project.selection.shown);
  summary.cycle_count = cycles.size();
  if (cycles.empty()) return;
  const std::vector<FileId>& files = cycles.front().files;
  const std::size_t shown = project.selection.shown_among(files).size();
  summary.largest_cycle = {files.size(), shown, file_counts[files.front()], shown * 2 > summary.shown_files};
}

// Of the declarations that are used: the graph does not have all the others.
double mean_cost_in(const Graph& graph, FileId file, const ByNode<Weight>& costs) {
  Weight sum = 0;
  Weight count = 0;
  for (const NodeId node : graph.nodes_of(file)) {
    sum += costs[node];
    count += costs[node] > 0 ? 1 : 0;
  }
  return count == 0 ? 0 : static_cast<double>(sum) / static_cast<double>(count);
}

}  // namespace

Waste waste_of(const Project& project, const ByFile<Weight>& compiled, const ByFile<Weight>& needed,
               bool by_declaration) {
  const ByFile<Weight> own = project.selection.with_own_weights(ByFile<Weight>(compiled.size()));
  const ByFile<Weight> importance = project.importance();
  const ByNode<Weight> costs = by_declaration && project.graph.traits().compiles_sources_apart
                                   ? costs_of_declarations(project)
                                   : ByNode<Weight>();
  Waste waste;
  for (const FileId file : project.selection.shown_files()) {
    if (project.graph.role(file) != FileRole::input) continue;
    waste.changes += importance[file];
    waste.compiled += importance[file] * (compiled[file] - own[file]);
    const Weight most = std::min(needed[file], compiled[file]) - own[file];
    waste.needed += importance[file] * most;
    if (!costs.empty())
      waste.needed_for_one += static_cast<double>(importance[file]) *
                              std::min(static_cast<double>(most), mean_cost_in(project.graph, file, costs));
  }
  return waste;
}

ByNode<Weight> costs_of_declarations(const Project& project) {
  const Flow flow(project.graph, Mode::signature);
  ByNode<Weight> costs(count_affected_by_unit(flow, project.selection.weights, project.kernel));
  for (const NodeId node : costs.ids()) {
    if (project.graph.kind(node) > Kind::macro) costs[node] = 0;
  }
  return costs;
}

std::vector<Question> supported_questions(const Graph& graph) {
  std::vector<Question> questions{
      {Mode::file}, {Mode::function}, {Mode::signature}, {Mode::signature, EditScope::body}, {Mode::floor}};
  const bool has_shields = std::ranges::any_of(graph.tables().nodes, &StoredNode::shields);
  std::erase_if(questions, [&](Question question) {
    const bool repeats_another = question.mode == Mode::function
                                     ? !has_shields || graph.traits().restates_files
                                     : question.edit == EditScope::body && !has_shields;
    return !supports(graph, question.mode) || repeats_another ||
           (question.mode == Mode::floor && graph.traits().compiles_sources_apart);
  });
  return questions;
}

Summary summarize(const Project& project, Question ranked_by, std::size_t worst_count) {
  require_support(project.graph, ranked_by.mode);
  Summary summary;
  summary.shown_files = project.selection.shown_files().size();
  summary.ranked_by = ranked_by.simplified();
  ByFile<Weight> file_counts;
  for (const Question question : supported_questions(project.graph)) {
    const ByFile<Weight> counts = project.counts(question);
    std::vector<FileCount> ranked = rank_files(project, project.weighted_by_history(counts));
    ModeSummary& mode = summary.modes.emplace_back(ModeSummary{question, distribution_of(ranked)});
    const double file_mean = summary.modes.front().counts.mean;
    if (file_mean > 0) mode.saving = 1 - mode.counts.mean / file_mean;
    if (question.mode == Mode::file) {
      file_counts = counts;
      add_cycles(project, counts, summary);
    }
    if (question == Question{Mode::signature} && project.graph.traits().compiles_sources_apart)
      summary.waste = waste_of(project, file_counts, counts, true);
    if (question == summary.ranked_by) summary.worst_files = largest_first(std::move(ranked), worst_count);
  }
  if (summary.worst_files.empty())
    summary.worst_files = largest_first(
        rank_files(project, project.weighted_by_history(project.counts(ranked_by))), worst_count);
  return summary;
}

}  // namespace ripple
