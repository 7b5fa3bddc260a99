// A fix parts some changed files from some affected ones. A sample of changed files finds it if the first are
// many. If they are few, it can only save much when the second are many, and a sample of affected files,
// searched backward, finds it then.
#include "analyzer/advice/single_fixes.hpp"

#include <algorithm>

#include "analyzer/support/parallel.hpp"

namespace ripple {
namespace {

// Dependencies to look at in a round, in each direction.
constexpr std::size_t budget = 1'500'000;
constexpr std::ptrdiff_t most_ranked = 32;

Fix turned_around(const Fix& fix) {
  const auto* const cut = std::get_if<Cut>(&fix);
  return cut != nullptr ? Cut{cut->dependent, cut->dependency} : fix;
}

Flow turned_around(Flow flow) {
  flow.dependents = flow.dependents.reversed();
  return flow;
}

// Forgets the files that reach the fix, which are those that `opposite` leads to from it.
void forget_before(const Fix& fix, const Flow& opposite, SavingSample& sample) {
  const auto* const cut = std::get_if<Cut>(&fix);
  const UnitId start = cut != nullptr ? cut->dependency : std::get<Shield>(fix).unit;

  UnitFlags passes(opposite.unit_count());
  for (const UnitId unit : opposite.units()) passes[unit] = opposite.passes(unit, Change::unedited);
  for (const UnitId unit : opposite.dependents.search({&start, 1}, passes).order) {
    if (opposite.file_of[unit] != none) sample.forget(opposite.file_of[unit]);
  }
}

}  // namespace

SingleFixes::SingleFixes(const Plan& plan)
    : plan_(plan),
      backward_(turned_around(plan.flow())),
      by_changed_file_(plan.flow(), plan.scope(), plan.importance(), plan.project().selection.weights,
                       plan.project().kernel.threads),
      by_affected_file_(backward_, EditScope::any, plan.project().selection.weights, plan.importance(),
                        plan.project().kernel.threads) {}

void SingleFixes::rank() {
  SavingSample::Estimates savings =
      by_changed_file_.estimate(plan_.flow(), budget, [&](const Fix& fix) { return plan_.allows(fix); });
  are_exact_ = by_changed_file_.is_complete();
  if (are_exact_) {
    corrections_.clear();
  } else {
    const auto allows = [&](const Fix& fix) { return plan_.allows(turned_around(fix)); };
    for (const auto& [fix, backward] : by_affected_file_.estimate(backward_, budget, allows)) {
      SavingSample::Estimate& saving = savings[turned_around(fix)];
      saving.whole = std::max({saving.whole, backward.whole, saving.slight + backward.slight});
    }
    debt_ = by_changed_file_.work() + by_affected_file_.work();
  }
  std::vector<std::pair<double, Fix>> ranked;
  for (const auto& [fix, saving] : savings) {
    const auto correction = corrections_.find(fix);
    const double worth =
        saving.whole / plan_.effort(fix) * (correction == corrections_.end() ? 1 : correction->second);
    if (worth > 0) ranked.emplace_back(-worth, fix);
  }
  const auto last = ranked.begin() + std::min<std::ptrdiff_t>(std::ssize(ranked), most_ranked);
  std::partial_sort(ranked.begin(), last, ranked.end());

  ranked_.clear();
  for (auto entry = ranked.begin(); entry != last; ++entry) ranked_.push_back({entry->second, -entry->first});
}

std::vector<SingleFixes::Estimate> SingleFixes::best() {
  std::erase_if(
      ranked_, [&](const Estimate& estimate) { return estimate.worth == 0 || plan_.has_made(estimate.fix); });
  std::ranges::stable_sort(ranked_, std::greater<>(), &Estimate::worth);
  debt_ -= std::min(debt_, 2 * budget);
  are_exact_ = false;
  if (debt_ < budget || std::ssize(ranked_) < most_ranked / 2) rank();
  return ranked_;
}

void SingleFixes::correct(const Estimate& estimate, double exact_worth) {
  corrections_.try_emplace(estimate.fix, 1).first->second *= exact_worth / estimate.worth;
  std::ranges::find(ranked_, estimate.fix, &Estimate::fix)->worth = exact_worth;
}

void SingleFixes::will_apply(const Fix& fix) {
  const Fix backward = turned_around(fix);
  parallel_for(2, plan_.project().kernel.threads, [&](std::size_t side) {
    if (side == 0) return forget_before(backward, plan_.flow(), by_affected_file_);
    forget_before(fix, backward_, by_changed_file_);
    backward_ = backward_.with({&backward, 1});
  });
}

}  // namespace ripple
