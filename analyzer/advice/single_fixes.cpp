#include "analyzer/advice/single_fixes.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <random>
#include <unordered_map>

#include "analyzer/support/parallel.hpp"

namespace ripple {
namespace {

// Where a fix stops a change: after this unit.
UnitId stopping_unit(const Fix& fix) {
  const auto* const cut = std::get_if<Cut>(&fix);
  return cut != nullptr ? cut->dependency : std::get<Shield>(fix).unit;
}

struct FixHash {
  std::size_t operator()(const Fix& fix) const noexcept {
    const auto* const cut = std::get_if<Cut>(&fix);
    return cut != nullptr ? std::size_t{cut->dependency} << 32U | cut->dependent
                          : std::get_if<Shield>(&fix)->unit.number();
  }
};

// What a fix spares, no other can spare any more.
void take_out(std::vector<Saving>& savings, const Fix& fix) {
  const auto made = std::ranges::find(savings, fix, &Saving::fix);
  if (made == savings.end() || made->amount == 0) return;
  for (std::uint32_t outer = made->within; outer != none; outer = savings[outer].within)
    savings[outer].amount -= made->amount;
  made->amount = 0;
  for (auto inner = made; inner != savings.end(); ++inner) {
    if (inner->within != none && savings[inner->within].amount == 0) inner->amount = 0;
  }
}

}  // namespace

SingleFixes::SingleFixes(const Plan& plan)
    : plan_(plan),
      dependencies_(plan.flow().dependents.reversed()),
      edited_units_(plan.flow().file_count),
      knowledge_(plan.flow().file_count, Knowledge::unsearched),
      savings_of_(plan.flow().file_count),
      searchers_(thread_count(plan.project().kernel.threads), Bottlenecks(plan.flow())) {
  const Flow& flow = plan.flow();
  for (const UnitId unit : flow.units()) {
    if (flow.file_of[unit] != none && !flow.relays[unit]) edited_units_[flow.file_of[unit]].push_back(unit);
  }
  const std::vector<Weight>& weights = plan.project().selection.weights;
  work_per_weight_ = static_cast<double>(flow.dependents.arc_count() + flow.unit_count()) /
                     static_cast<double>(std::accumulate(weights.begin(), weights.end(), Weight{1}));

  // Any start of this order is a sample in which a file's chance follows its share of the total.
  std::minstd_rand random;
  ByFile<double> delay(flow.file_count);
  for (const FileId file : delay.ids()) {
    if (stake(file) == 0 || edited_units_[file].empty()) continue;
    turns_.push_back(file);
    delay[file] = static_cast<double>(random()) / stake(file);
  }
  std::ranges::stable_sort(turns_, {}, [&](FileId file) { return delay[file]; });
}

double SingleFixes::stake(FileId file) const {
  return static_cast<double>(plan_.count(file) * plan_.importance(file));
}

std::vector<FileId> SingleFixes::next_files() {
  const auto graph_size = static_cast<double>(plan_.flow().dependents.arc_count());
  double budget = std::clamp(32 * graph_size, 5e5, 3e6);
  if (next_turn_ == 0) budget = 4 * (budget + graph_size);
  std::vector<FileId> files;
  for (const std::size_t end = next_turn_ + turns_.size(); next_turn_ < end && budget > 0; ++next_turn_) {
    const FileId file = turns_[next_turn_ % turns_.size()];
    if (knowledge_[file] == Knowledge::exact) continue;
    files.push_back(file);
    budget -= static_cast<double>(plan_.count(file)) * work_per_weight_;
  }
  return files;
}

void SingleFixes::search(const std::vector<FileId>& files) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> work = 0;
  parallel_for(std::min(searchers_.size(), files.size()), plan_.project().kernel.threads,
               [&](std::size_t thread) {
                 for (std::size_t index = next++; index < files.size(); index = next++) {
                   const std::vector<Vertex>& edited = edited_units_[files[index]];
                   savings_of_[files[index]] = searchers_[thread].savings(
                       plan_.flow(), {edited.data(), edited.data() + edited.size()}, plan_.scope(),
                       plan_.project().selection.weights, [&](const Fix& fix) { return plan_.allows(fix); });
                   work += searchers_[thread].work();
                 }
               });
  Weight weight = 0;
  for (const FileId file : files) {
    weight += plan_.count(file);
    knowledge_[file] = Knowledge::exact;
  }
  if (weight > 0) work_per_weight_ = static_cast<double>(work) / static_cast<double>(weight);
}

std::vector<SingleFixes::Estimate> SingleFixes::best() {
  search(next_files());
  struct Total {
    double sum = 0;
    double largest = 0;
  };
  std::unordered_map<Fix, Total, FixHash> totals;
  double searched = 0;
  double unsearched = 0;
  for (const FileId file : turns_) {
    (knowledge_[file] == Knowledge::unsearched ? unsearched : searched) += stake(file);
    for (const Saving& saving : savings_of_[file]) {
      const auto amount = static_cast<double>(saving.amount * plan_.importance(file));
      if (amount == 0) continue;
      Total& total = totals[saving.fix];
      total = {total.sum + amount, std::max(total.largest, amount)};
    }
  }
  if (unsearched == 0) corrections_.clear();
  std::vector<std::pair<double, Fix>> ranked;
  for (const auto& [fix, total] : totals) {
    // The largest saving is often particular to its file, so it says nothing of the others.
    const double saving = total.sum + (total.sum - total.largest) * unsearched / std::max(searched, 1.0);
    const auto correction = corrections_.find(fix);
    ranked.emplace_back(
        -saving / plan_.effort(fix) * (correction == corrections_.end() ? 1 : correction->second), fix);
  }
  const auto last = ranked.begin() + std::min<std::ptrdiff_t>(std::ssize(ranked), 4);
  std::partial_sort(ranked.begin(), last, ranked.end());
  std::vector<Estimate> estimates;
  for (auto entry = ranked.begin(); entry != last; ++entry)
    estimates.push_back({entry->second, -entry->first});
  return estimates;
}

void SingleFixes::correct(const Estimate& estimate, double exact_worth) {
  corrections_.try_emplace(estimate.fix, 1).first->second *= exact_worth / estimate.worth;
}

void SingleFixes::will_apply(const Fix& fix) {
  const Flow& flow = plan_.flow();
  const UnitId start = stopping_unit(fix);
  UnitFlags passes(flow.unit_count());
  for (const UnitId unit : flow.units()) passes[unit] = flow.passes(unit, Change::unedited);
  for (const UnitId unit : dependencies_.search({&start, 1}, passes).order) {
    const FileId file = flow.file_of[unit];
    if (file != none) knowledge_[file] = std::min(knowledge_[file], Knowledge::lower_bound);
  }
  for (const FileId file : turns_) take_out(savings_of_[file], fix);
}

}  // namespace ripple
