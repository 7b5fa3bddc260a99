#include "analyzer/impact/project.hpp"

namespace ripple {
namespace {

template <typename WeightOf>
std::vector<Weight> counts_by(const Project& project, Question question, WeightOf weight_of) {
  std::vector<Weight> weights(project.graph.file_count());
  for (FileId file = 0; file < weights.size(); ++file) weights[file] = weight_of(file);
  return count_affected(Flow(project.graph, question.mode), question.edit, weights, project.kernel);
}

}  // namespace

std::vector<Weight> Project::counts(Question question) const {
  return count_affected(Flow(graph, question.mode), question.edit, selection.weights, kernel);
}

std::vector<Weight> Project::file_counts(Question question) const {
  return counts_by(*this, question, [&](FileId file) { return selection.counts(file) ? 1U : 0U; });
}

std::vector<Weight> Project::estimated_counts(Question question) const {
  return counts_by(*this, question, [&](FileId file) { return estimated_weight(file); });
}

std::vector<Weight> Project::weighted_by_history(std::vector<Weight> counts) const {
  for (FileId file = 0; history && file < counts.size(); ++file) counts[file] *= history->changes[file];
  return counts;
}

std::vector<Weight> Project::importance() const {
  std::vector<Weight> result(graph.file_count());
  for (const FileId file : selection.shown_files()) result[file] = history ? history->changes[file] : 1;
  return result;
}

}  // namespace ripple
