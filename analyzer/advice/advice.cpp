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

namespace ripple {
namespace {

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
      consider_singles();
      if (advice_.question.mode == Mode::file && (group == 1 || !is_large)) gather_sets(is_large ? 8 : 40);
      reconsider_sets();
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

  double consider(const std::vector<Fix>& fixes) {
    Plan::Outcome outcome = plan_.with(fixes);
    const double worth = worth_of(fixes, outcome.total);
    if (worth > best_worth_) {
      best_worth_ = worth;
      best_.emplace(fixes, std::move(outcome));
    }
    return worth;
  }

  // Estimates are counted exactly while they could win, and all the more of them where counting is cheap.
  void consider_singles() {
    const std::vector<SingleFixes::Estimate> estimates = singles_.best();
    const std::size_t size = plan_.flow().dependents.arc_count() + 1;
    const std::size_t affordable = singles_.are_exact() || size > 250'000 ? 0 : 1'000'000 / size;
    std::size_t counted = 0;
    for (const SingleFixes::Estimate& estimate : estimates) {
      const bool could_win = estimate.worth > best_worth_ && (counted < 4 || !best_);
      if (!could_win && (counted >= affordable || estimate.worth < best_worth_ * 0.7)) break;
      singles_.correct(estimate, consider({estimate.fix}));
      ++counted;
    }
  }

  void gather_sets(std::size_t count) {
    std::vector<std::vector<Fix>> sets = propose_cut_sets(plan_, room());
    sets.resize(std::min(sets.size(), count));
    const std::vector<Weight> totals = plan_.totals_with(sets);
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
        set.worth = consider(set.fixes);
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
    for (std::size_t index = 0; index < fixes.size(); ++index) {
      const Fix& fix = fixes[index];
      singles_.will_apply(fix);
      const Weight total =
          index + 1 == fixes.size() ? outcome.total : plan_.with(std::span(fixes).first(index + 1)).total;
      advice_.steps.emplace_back(AdviceStep{{}, total, group}).edit = edit_for(fix);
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
