#include "analyzer/advice/plan.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ripple {

Plan::Plan(const Project& project, Question question, std::vector<Weight> importance)
    : project_(project),
      scope_(question.edit),
      importance_(std::move(importance)),
      now_(outcome_of(Flow(project.graph, question.mode))) {
  if (question.mode != Mode::file || project.graph.symbol_count() == 0) return;
  calls_ = project.graph.dependents().arcs();
  for (Arc& call : calls_) call = {flow().unit_of[call.from], flow().unit_of[call.to]};
  std::sort(calls_.begin(), calls_.end());
}

Plan::Outcome Plan::outcome_of(Flow flow) const {
  std::vector<Weight> counts = count_affected(flow, scope_, project_.selection.weights, project_.kernel);
  const Weight total = std::inner_product(counts.begin(), counts.end(), importance_.begin(), Weight{0});
  return {std::move(flow), std::move(counts), total};
}

Plan::Outcome Plan::with(std::span<const Fix> fixes) const { return outcome_of(flow().with(fixes)); }

bool Plan::allows(Fix fix) const {
  const FileId file = flow().file_of[fix.to];
  if (file == none || !project_.selection.in_project[file]) return false;
  if (fix.from != fix.to) return flow().file_of[fix.from] != none;
  return !flow().stops[fix.to] && project_.graph.could_shield(fix.to);
}

double Plan::effort(Fix fix) const {
  const auto [first, last] = std::equal_range(calls_.begin(), calls_.end(), fix);
  return first == last ? 1 : 1 + std::log2(static_cast<double>(last - first)) / 4;
}

}  // namespace ripple
