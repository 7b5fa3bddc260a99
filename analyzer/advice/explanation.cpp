#include "analyzer/advice/explanation.hpp"

#include <algorithm>

#include "analyzer/impact/summary.hpp"

namespace ripple {
namespace {

Spread spread_from(const Graph& graph, const Flow& flow, FileId file, EditScope scope) {
  return spread(flow, edits_in(graph, {&file, 1}, scope));
}

ModeCost cost_in(const Project& project, Question question, FileId changed) {
  const Spread reached =
      spread_from(project.graph, Flow(project.graph, question.mode), changed, question.edit);
  Cost cost = project.cost_of([&](FileId file) { return reached.affects(file); });
  const Weight itself =
      project.selection.counts(changed) && project.graph.role(changed) == FileRole::input ? 1 : 0;
  cost.files += itself;
  cost.amount += project.in_seconds() ? 0 : itself;
  return {question, cost};
}

template <typename Key>
std::vector<CostShare<Key>> largest_shares(const ById<Key, Weight>& costs, std::size_t most = 5) {
  std::vector<CostShare<Key>> shares;
  for (const Key id : costs.ids()) {
    if (costs[id] > 0) shares.push_back({id, costs[id]});
  }
  std::ranges::stable_sort(shares, std::greater<>(), &CostShare<Key>::cost);
  shares.resize(std::min(shares.size(), most));
  return shares;
}

// By dependent file and by function.
std::pair<ByFile<Weight>, ByNode<Weight>> costs_through(const Project& project, Question question,
                                                        FileId changed) {
  const Flow flow(project.graph, question.mode);
  const Spread reached = spread_from(project.graph, flow, changed, question.edit);
  ByUnit<Weight> behind(flow.unit_count());
  for (const FileId file : project.graph.files()) {
    if (file != changed && reached.affects(file))
      behind[reached.first_unit[file]] = project.selection.weights[file];
  }
  const std::vector<UnitId>& order = reached.units.order;
  const ByUnit<UnitId>& parent = reached.units.parent;
  for (auto unit = order.rbegin(); unit != order.rend(); ++unit) {
    if (parent[*unit] != *unit) behind[parent[*unit]] += behind[*unit];
  }
  ByFile<Weight> by_file(flow.file_count);
  ByNode<Weight> by_function(project.graph.node_count());
  UnitFlags has_left(flow.unit_count());
  for (const UnitId unit : order) {
    const FileId file = flow.file_of[unit];
    has_left[unit] = has_left[parent[unit]] || (file != none && file != changed);
    if (has_left[unit] && !has_left[parent[unit]]) by_file[file] += behind[unit];
    const NodeId node = flow.node_of[unit];
    if (question.mode != Mode::file && project.graph.kind(node) == Kind::function)
      by_function[node] = behind[unit];
  }
  return {std::move(by_file), std::move(by_function)};
}

// The fewest steps that get nearly all of the saving: the last few often add little.
Advice best_fix_for(const Project& project, Question question, FileId file, Weight threshold) {
  constexpr std::size_t most_steps = 5;
  ByFile<Weight> importance(project.graph.file_count());
  importance[file] = 1;
  if (question.mode != Mode::file && question.mode != Mode::signature &&
      !project.graph.traits().compiles_sources_apart)
    return {question, cost_in(project, question, file).cost.amount, {}};
  Advice advice = advise(project, question, std::move(importance), most_steps);
  const Weight enough = std::max(advice.saving() - advice.saving() / 5, std::min(advice.saving(), threshold));
  const auto last = std::ranges::find_if(
      advice.steps, [&](const AdviceStep& step) { return advice.total_before - step.total_after >= enough; });
  if (last != advice.steps.end()) advice.steps.erase(last + 1, advice.steps.end());
  return advice;
}

}  // namespace

Explanation explain(const Project& project, Question question, FileId file, Weight threshold) {
  Explanation result{file,     {}, {}, {}, {}, {}, {}, best_fix_for(project, question, file, threshold),
                     threshold};
  for (const Question each : supported_questions(project.graph))
    result.modes.push_back(cost_in(project, each, file));
  const auto asked = std::ranges::find(result.modes, question, &ModeCost::question);
  result.chosen = asked != result.modes.end() ? *asked : cost_in(project, question, file);

  FileFlags only_this(project.graph.file_count());
  only_this[file] = 1;
  for (Cycle& cycle : find_cycles(Flow(project.graph, Mode::file), only_this))
    result.cycle = std::move(cycle);

  if (project.graph.traits().compiles_sources_apart) {
    constexpr std::size_t most_declarations = 15;
    ByNode<Weight> costs = costs_of_declarations(project);
    for (const NodeId node : costs.ids()) costs[node] = project.graph.file_of(node) == file ? costs[node] : 0;
    result.declarations = largest_shares(costs, most_declarations);
    return result;
  }
  const auto [by_file, by_function] = costs_through(project, question, file);
  result.dependents = largest_shares(by_file);
  if (supports(project.graph, Mode::function))
    result.functions = largest_shares(
        question.mode == Mode::file ? costs_through(project, {Mode::function}, file).second : by_function);
  return result;
}

}  // namespace ripple
