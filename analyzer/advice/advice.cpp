// Greedy: each round counts a few promising proposals exactly, and takes the one that saves most for its
// effort.
#include "analyzer/advice/advice.hpp"

#include <algorithm>

#include "analyzer/advice/assumptions.hpp"
#include "analyzer/advice/cut_sets.hpp"
#include "analyzer/advice/header_splits.hpp"
#include "analyzer/advice/include_edits.hpp"
#include "analyzer/advice/single_fixes.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/lists.hpp"

namespace ripple {
namespace {

using Choices = std::vector<std::vector<Fix>>;

struct Proposal {
  std::vector<Fix> fixes;
  double worth = 0;  // Saving for each unit of effort, when it was last counted.
};

class Adviser {
 public:
  Adviser(const Project& project, Question question, ByFile<Weight> importance, std::size_t most)
      : plan_(project, question, std::move(importance)),
        singles_(plan_),
        most_(most),
        advice_{question, plan_.total(), {}} {}

  Advice run() && {
    const bool is_large = plan_.flow().dependents.arc_count() > 100'000;
    for (std::size_t group = 1; room() > 0; ++group) {
      best_.reset();
      best_worth_ = 0;
      consider_singles(singles_.best());
      if (advice_.question.mode == Mode::file && (group == 1 || !is_large)) gather_sets(is_large ? 8 : 40);
      reconsider_sets();
      if (!best_) consider_singles(singles_.overlooked());
      if (!best_) break;
      take_best(group);
    }
    advice_.was_cut_short = room() == 0 && most_ < usual_advice_steps;
    return std::move(advice_);
  }

 private:
  [[nodiscard]] std::size_t room() const { return most_ - advice_.steps.size(); }

  [[nodiscard]] double worth_of(const std::vector<Fix>& fixes, Weight total_after) const {
    double effort = 0;
    for (const Fix& fix : fixes) effort += plan_.effort(fix);
    return static_cast<double>(plan_.total() - total_after) / effort;
  }

  [[nodiscard]] std::vector<Weight> totals_with(const Choices& choices) const {
    std::vector<Weight> totals(choices.size());
    plan_.try_each(choices,
                   [&](std::size_t index, const Plan::Outcome& outcome) { totals[index] = outcome.total; });
    return totals;
  }

  // Returns their worths.
  std::vector<double> consider(const Choices& choices) {
    std::vector<std::optional<Plan::Outcome>> outcomes(choices.size());
    plan_.try_each(choices,
                   [&](std::size_t index, Plan::Outcome outcome) { outcomes[index] = std::move(outcome); });
    std::vector<double> worths;
    for (std::size_t index = 0; index < choices.size(); ++index) {
      worths.push_back(worth_of(choices[index], outcomes[index]->total));
      if (worths.back() <= best_worth_) continue;
      best_worth_ = worths.back();
      best_.emplace(choices[index], std::move(*outcomes[index]));
    }
    return worths;
  }

  // Estimates are counted exactly while they could win, and all the more of them where counting is cheap. Two
  // at a time take hardly longer than one.
  void consider_singles(const std::vector<SingleFixes::Estimate>& estimates) {
    const std::size_t size = plan_.flow().dependents.arc_count() + 1;
    const std::size_t affordable = singles_.are_exact() || size > 250'000 ? 0 : 1'000'000 / size;
    for (std::size_t counted = 0; counted < estimates.size();) {
      const double needed = counted < affordable ? 0.7 : counted < 4 ? 1 : 2;
      if (estimates[counted].worth <= best_worth_ * needed) break;
      Choices choices;
      for (const auto& estimate :
           at_most(std::span(estimates).subspan(counted), singles_.are_exact() ? 1 : 2))
        choices.push_back({estimate.fix});
      for (const double worth : consider(choices)) singles_.correct(estimates[counted++], worth);
    }
  }

  void gather_sets(std::size_t count) {
    Choices sets = propose_cut_sets(plan_, room());
    sets.resize(std::min(sets.size(), count));
    const std::vector<Weight> totals = totals_with(sets);
    sets_.clear();
    for (std::size_t index = 0; index < sets.size(); ++index)
      sets_.push_back({sets[index], worth_of(sets[index], totals[index])});
    std::ranges::stable_sort(sets_, std::greater<>(), &Proposal::worth);
  }

  // A set seldom gains in worth, so it is counted again only while it could still win.
  void reconsider_sets() {
    for (Proposal& set : sets_) {
      std::erase_if(set.fixes, [&](const Fix& fix) { return plan_.has_made(fix); });
      if (!set.fixes.empty() && set.fixes.size() <= room() && set.worth > best_worth_)
        set.worth = consider({set.fixes}).front();
    }
  }

  [[nodiscard]] decltype(AdviceStep::edit) edit_for(const Fix& fix) const {
    const Flow& flow = plan_.flow();
    if (const auto* shield = std::get_if<Shield>(&fix))
      return ReturnTypeToDeclare{flow.node_of[shield->unit]};
    const FileId dependent = flow.file_of[std::get<Cut>(fix).dependent];
    const FileId dependency = flow.file_of[std::get<Cut>(fix).dependency];
    return DependencyToCut{dependent, dependency, uses_between(plan_.project().graph, dependent, dependency)};
  }

  void take_best(std::size_t group) {
    auto& [fixes, outcome] = *best_;
    Choices starts;
    for (auto end = fixes.begin() + 1; end != fixes.end(); ++end) starts.emplace_back(fixes.begin(), end);
    std::vector<Weight> totals = totals_with(starts);
    totals.push_back(outcome.total);
    for (std::size_t index = 0; index < fixes.size(); ++index) {
      singles_.note_made(fixes[index]);
      advice_.steps.emplace_back(AdviceStep{{}, totals[index], group}).edit = edit_for(fixes[index]);
    }
    plan_.accept(std::move(outcome));
  }

  Plan plan_;
  SingleFixes singles_;
  std::size_t most_;
  Advice advice_;
  std::vector<Proposal> sets_;
  std::optional<std::pair<std::vector<Fix>, Plan::Outcome>> best_;
  double best_worth_ = 0;
};

}  // namespace

Advice advise(const Project& project, Question question, ByFile<Weight> importance, std::size_t most,
              const EditLimits& limits, Caller caller) {
  const Span span("advise", caller, [&] {
    return TraceFields{{"mode", std::string(name_of(question.mode))}, {"most", most}};
  });
  if (project.graph.traits().compiles_sources_apart) {
    const IncludeModel model(project, limits.also_editable);
    Advice advice = advise_on_includes(model, importance, most, limits.accepts);
    advice.splits = find_splits(model, importance, std::min<std::size_t>(most, 3));
    return advice;
  }
  if (question.mode != Mode::file && question.mode != Mode::signature) {
    throw Error("there is no advice for " + std::string(name_of(question.mode)) + " mode",
                "Use --mode signature for return types to declare, or --mode file for dependencies to cut.");
  }
  if (project.graph.file_count() == 0) return {question, 0, {}};
  return Adviser(project, question, std::move(importance), most).run();
}

}  // namespace ripple
