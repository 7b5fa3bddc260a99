#include "analyzer/advice/plan.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analyzer/support/parallel.hpp"

namespace ripple {

namespace {

FileId only_important_file(const ByFile<Weight>& importance) {
  const auto matters = [](Weight weight) { return weight > 0; };
  if (std::ranges::count_if(importance, matters) != 1) return none;
  return FileId(static_cast<std::uint32_t>(std::ranges::find_if(importance, matters) - importance.begin()));
}

}  // namespace

Plan::Plan(const Project& project, Question question, ByFile<Weight> importance)
    : project_(project),
      scope_(question.edit),
      importance_(std::move(importance)),
      only_file_(only_important_file(importance_)),
      now_(outcome_of(Flow(project.graph, question.mode), project.kernel)) {
  if (question.mode != Mode::file || project.graph.symbol_count() == 0) return;
  for (const Use call : project.graph.dependents().arcs())
    calls_.push_back({flow().unit_of[call.from], flow().unit_of[call.to]});
  std::sort(calls_.begin(), calls_.end());
}

ByFile<Weight> Plan::counts_in(const Flow& flow, KernelOptions kernel) const {
  const ByFile<Weight>& weights = project_.selection.weights;
  if (only_file_ == none) return count_affected(flow, scope_, weights, kernel);
  const Spread reached = spread(flow, edits_in(project_.graph, {&only_file_, 1}, scope_));
  ByFile<Weight> counts(flow.file_count);
  for (const FileId file : counts.ids()) counts[only_file_] += reached.affects(file) ? weights[file] : 0;
  return counts;
}

Plan::Outcome Plan::outcome_of(Flow flow, KernelOptions kernel) const {
  ByFile<Weight> counts = project_.selection.with_own_weights(counts_in(flow, kernel));
  const Weight total = std::inner_product(counts.begin(), counts.end(), importance_.begin(), Weight{0});
  return {std::move(flow), std::move(counts), total};
}

void Plan::try_each(std::span<const std::vector<Fix>> choices,
                    const std::function<void(std::size_t, Outcome)>& take) const {
  const unsigned threads = thread_count(project_.kernel.threads);
  parallel_for(choices.size(), threads, [&](std::size_t index) {
    const unsigned share = std::max(1U, threads / static_cast<unsigned>(choices.size()));
    take(index, outcome_of(flow().with(choices[index]), {share, project_.kernel.instruction_set}));
  });
}

bool Plan::has_made(const Fix& fix) const {
  const auto* const cut = std::get_if<Cut>(&fix);
  return cut != nullptr ? !flow().dependents.has({cut->dependency, cut->dependent})
                        : flow().stops[std::get<Shield>(fix).unit] != 0;
}

bool Plan::allows(const Fix& fix) const {
  const auto is_ours = [&](UnitId unit) {
    return flow().file_of[unit] != none && project_.selection.in_project[flow().file_of[unit]];
  };
  if (const auto* cut = std::get_if<Cut>(&fix))
    return !project_.graph.traits().is_flat && is_ours(cut->dependent) &&
           flow().file_of[cut->dependency] != none;
  const UnitId unit = std::get<Shield>(fix).unit;
  constexpr std::size_t longest_written_type = 60;
  return is_ours(unit) && !flow().stops[unit] &&
         project_.graph.node(flow().node_of[unit]).inferred.size() <= longest_written_type &&
         project_.graph.could_shield(flow().node_of[unit]);
}

double Plan::effort(const Fix& fix) const {
  const auto* const cut = std::get_if<Cut>(&fix);
  if (cut == nullptr) return 1;
  const auto [first, last] =
      std::equal_range(calls_.begin(), calls_.end(), UnitArc{cut->dependency, cut->dependent});
  return first == last ? 1 : 1 + std::log2(static_cast<double>(last - first)) / 4;
}

}  // namespace ripple
