#include "analyzer/advice/single_fixes.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>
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

}  // namespace

SingleFixes::SingleFixes(const Plan& plan)
    : plan_(plan),
      dependencies_(plan.flow().dependents.reversed()),
      edited_units_(plan.flow().file_count),
      savings_of_(plan.flow().file_count),
      searchers_(thread_count(plan.project().kernel.threads), Bottlenecks(plan.flow())) {
  const Flow& flow = plan.flow();
  for (const UnitId unit : flow.units()) {
    if (flow.file_of[unit] != none && !flow.relays[unit]) edited_units_[flow.file_of[unit]].push_back(unit);
  }
  const std::vector<Weight>& weights = plan.project().selection.weights;
  work_per_weight_ = static_cast<double>(flow.dependents.arc_count() + flow.unit_count()) /
                     static_cast<double>(std::accumulate(weights.begin(), weights.end(), Weight{1}));
}

// Systematic sampling, with each file's chance in proportion to its share of the total.
std::vector<SingleFixes::Sampled> SingleFixes::sample_stale_files() const {
  std::vector<FileId> stale;
  double work = 0;
  double stake = 0;
  for (const FileId file : savings_of_.ids()) {
    if (savings_of_[file] || plan_.importance(file) * plan_.count(file) == 0) continue;
    stale.push_back(file);
    work += static_cast<double>(plan_.count(file)) * work_per_weight_;
    stake += static_cast<double>(plan_.count(file) * plan_.importance(file));
  }
  const auto graph_size = static_cast<double>(plan_.flow().dependents.arc_count());
  const double budget = std::clamp(16 * graph_size, 5e5, 4e6 + 4 * graph_size) * (first_round_ ? 4 : 1);
  // The expected work at one file per `step` of stake.
  double step = 0;
  if (work > budget) {
    for (const FileId file : stale)
      step += static_cast<double>(plan_.count(file) * plan_.importance(file)) *
              static_cast<double>(plan_.count(file)) * work_per_weight_ / budget;
    step = std::min(step, stake);
  }

  std::vector<Sampled> sample;
  double owed = 0.5;
  for (const FileId file : stale) {
    const double chance =
        step == 0 ? 1 : std::min(1.0, static_cast<double>(plan_.count(file) * plan_.importance(file)) / step);
    owed += chance;
    if (owed < 1) continue;
    owed -= 1;
    sample.push_back({file, 1 / chance});
  }
  return sample;
}

void SingleFixes::refresh(const std::vector<Sampled>& sample) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> work = 0;
  parallel_for(
      std::min(searchers_.size(), sample.size()), plan_.project().kernel.threads, [&](std::size_t thread) {
        for (std::size_t index = next++; index < sample.size(); index = next++) {
          const FileId file = sample[index].file;
          const std::vector<Vertex>& edited = edited_units_[file];
          std::vector<Saving> savings =
              searchers_[thread].savings(plan_.flow(), {edited.data(), edited.data() + edited.size()},
                                         plan_.scope(), plan_.project().selection.weights);
          std::erase_if(savings, [&](const Saving& saving) { return !plan_.allows(saving.fix); });
          savings_of_[file] = std::move(savings);
          work += searchers_[thread].work();
        }
      });
  Weight weight = 0;
  for (const Sampled& sampled : sample) weight += plan_.count(sampled.file);
  if (weight > 0) work_per_weight_ = static_cast<double>(work) / static_cast<double>(weight);
}

std::vector<Fix> SingleFixes::best() {
  const std::vector<Sampled> sample = sample_stale_files();
  first_round_ = false;
  refresh(sample);
  ByFile<double> stands_for(savings_of_.size(), 1);
  for (const Sampled& sampled : sample) stands_for[sampled.file] = sampled.stands_for;

  std::unordered_map<Fix, double, FixHash> totals;
  for (const FileId file : savings_of_.ids()) {
    if (!savings_of_[file]) continue;
    for (const Saving& saving : *savings_of_[file]) {
      totals[saving.fix] += static_cast<double>(saving.amount * plan_.importance(file)) * stands_for[file];
    }
  }
  std::vector<std::pair<double, Fix>> ranked;
  ranked.reserve(totals.size());
  for (const auto& [fix, total] : totals) ranked.emplace_back(-total / plan_.effort(fix), fix);
  const bool is_estimate =
      std::ranges::any_of(sample, [](const Sampled& sampled) { return sampled.stands_for > 1; });
  std::vector<Fix> fixes(std::min<std::size_t>(ranked.size(), is_estimate ? 3 : 1));
  const auto last = ranked.begin() + std::ssize(fixes);
  std::partial_sort(ranked.begin(), last, ranked.end());
  std::transform(ranked.begin(), last, fixes.begin(), [](const auto& entry) { return entry.second; });
  return fixes;
}

void SingleFixes::will_apply(const Fix& fix) {
  const Flow& flow = plan_.flow();
  const UnitId start = stopping_unit(fix);
  UnitFlags passes(flow.unit_count());
  for (const UnitId unit : flow.units()) passes[unit] = flow.passes(unit, Change::unedited);
  for (const UnitId unit : dependencies_.search({&start, 1}, passes).order) {
    if (flow.file_of[unit] != none) savings_of_[flow.file_of[unit]].reset();
  }
}

}  // namespace ripple
