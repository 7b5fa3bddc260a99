// A fix parts some changed files from some affected ones. A sample of changed files finds it if the first are
// many. If they are few, it can only save much when the second are many, and a sample of affected files,
// searched backward, finds it then.
#include "analyzer/advice/single_fixes.hpp"

#include <algorithm>

#include "analyzer/support/lists.hpp"
#include "analyzer/support/parallel.hpp"

namespace ripple {
namespace {

// Dependencies to look at in a search, in each direction.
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

// Forgets the files that reach a fix, which are those that `opposite` leads to from it.
void forget_before(std::span<const Fix> fixes, const Flow& opposite, SavingSample& sample) {
  std::vector<UnitId> starts;
  for (const Fix& fix : fixes) {
    const auto* const cut = std::get_if<Cut>(&fix);
    starts.push_back(cut != nullptr ? cut->dependency : std::get<Shield>(fix).unit);
  }
  sort_unique(starts);
  UnitFlags passes(opposite.unit_count());
  for (const UnitId unit : opposite.units()) passes[unit] = opposite.passes(unit, Change::unedited);
  for (const UnitId unit : starts) passes[unit] = 1;
  for (const UnitId unit : opposite.dependents.search(starts, passes).order) {
    if (opposite.file_of[unit] != none) sample.forget(opposite.file_of[unit]);
  }
}

}  // namespace

SingleFixes::SingleFixes(const Plan& plan)
    : plan_(plan),
      backward_(turned_around(plan.flow())),
      by_changed_file_(plan.flow(), plan.scope(), plan.importance(), plan.project().selection.weights,
                       plan.project().kernel.threads) {}

void SingleFixes::forget_what_changed() {
  std::vector<Fix> turned;
  for (const Fix& fix : made_) turned.push_back(turned_around(fix));
  parallel_for(by_affected_file_ ? 2 : 1, plan_.project().kernel.threads, [&](std::size_t side) {
    if (side == 1) return forget_before(turned, plan_.flow(), *by_affected_file_);
    backward_ = backward_.with(turned);
    forget_before(made_, backward_, by_changed_file_);
  });
  made_.clear();
}

void SingleFixes::search() {
  if (!made_.empty()) forget_what_changed();
  debt_ = by_changed_file_.search(plan_.flow(), budget, [&](const Fix& fix) { return plan_.allows(fix); });
  are_exact_ = by_changed_file_.is_complete();
  if (are_exact_) {
    debt_ = 0;
    return corrections_.clear();
  }
  if (!by_affected_file_)
    by_affected_file_.emplace(backward_, EditScope::any, plan_.project().selection.weights,
                              plan_.importance(), plan_.project().kernel.threads);
  debt_ += by_affected_file_->search(backward_, budget,
                                     [&](const Fix& fix) { return plan_.allows(turned_around(fix)); });
}

std::vector<SingleFixes::Estimate> SingleFixes::rank() const {
  SavingSample::Estimates savings = by_changed_file_.estimates();
  for (const auto& [fix, backward] :
       are_exact_ ? SavingSample::Estimates() : by_affected_file_->estimates()) {
    SavingSample::Estimate& saving = savings[turned_around(fix)];
    saving.whole = std::max({saving.whole, backward.whole, saving.slight + backward.slight});
  }
  std::vector<std::pair<double, Fix>> ranked;
  for (const auto& [fix, saving] : savings) {
    const auto correction = corrections_.find(fix);
    const double worth =
        saving.whole / plan_.effort(fix) * (correction == corrections_.end() ? 1 : correction->second);
    if (worth > 0 && !plan_.has_made(fix)) ranked.emplace_back(-worth, fix);
  }
  const auto last = ranked.begin() + std::min<std::ptrdiff_t>(std::ssize(ranked), most_ranked);
  std::partial_sort(ranked.begin(), last, ranked.end());

  std::vector<Estimate> best;
  for (auto entry = ranked.begin(); entry != last; ++entry) best.push_back({entry->second, -entry->first});
  return best;
}

std::vector<SingleFixes::Estimate> SingleFixes::best() {
  // A search finds the fixes that earlier ones have opened up. Where steps save next to nothing, it can wait.
  const bool is_worthwhile = excess(total_, plan_.total()) > total_ / 1000;
  total_ = plan_.total();
  debt_ -= std::min(debt_, is_worthwhile ? 3 * budget : budget);
  if (debt_ == 0) search();
  return rank();
}

std::vector<SingleFixes::Estimate> SingleFixes::overlooked() {
  if (made_.empty()) return {};
  search();
  return rank();
}

void SingleFixes::note_made(const Fix& fix) {
  made_.push_back(fix);
  if (are_exact_) return;
  by_changed_file_.discount(fix);
  by_affected_file_->discount(turned_around(fix));
}

void SingleFixes::correct(const Estimate& estimate, double exact_worth) {
  corrections_.try_emplace(estimate.fix, 1).first->second *= exact_worth / estimate.worth;
}

}  // namespace ripple
