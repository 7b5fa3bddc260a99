#include "analyzer/impact/project.hpp"

namespace ripple {
namespace {

template <typename WeightOf>
ByFile<Weight> counts_by(const Project& project, Question question, WeightOf weight_of) {
  ByFile<Weight> weights(project.graph.file_count());
  for (const FileId file : weights.ids()) weights[file] = weight_of(file);
  return count_affected(Flow(project.graph, question.mode), question.edit, weights, project.kernel);
}

}  // namespace

ByFile<Weight> Project::counts(Question question) const {
  return selection.with_own_weights(
      count_affected(Flow(graph, question.mode), question.edit, selection.weights, kernel));
}

ByFile<Weight> Project::file_counts(Question question) const {
  const Selection in_files = select_files(graph, selection.rules);
  return in_files.with_own_weights(
      counts_by(*this, question, [&](FileId file) { return in_files.weights[file]; }));
}

ByFile<Weight> Project::estimated_counts(Question question) const {
  return counts_by(*this, question, [&](FileId file) { return estimated_weight(file); });
}

ByFile<Weight> Project::weighted_by_history(ByFile<Weight> counts) const {
  for (FileId file = 0; history && file < counts.size(); ++file) counts[file] *= history->changes[file];
  return counts;
}

ByFile<Weight> Project::importance() const {
  ByFile<Weight> result(graph.file_count());
  for (const FileId file : selection.shown_files()) result[file] = history ? history->changes[file] : 1;
  return result;
}

}  // namespace ripple
