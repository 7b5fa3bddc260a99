#include "analyzer/gate/check.hpp"

#include <algorithm>
#include <map>

#include "analyzer/gate/blame.hpp"
#include "analyzer/gate/coverage.hpp"
#include "analyzer/gate/text_growth.hpp"
#include "analyzer/impact/gap_reach.hpp"
#include "analyzer/support/error.hpp"

namespace ripple {
namespace {

Policy in_unit_of(const Project& project, Policy policy) {
  for (Tolerance* tolerance : {&policy.file_growth, &policy.total_growth}) {
    if (project.in_seconds()) tolerance->minimum = tolerance->minimum_seconds * one_second;
  }
  return policy;
}

Growth judge_growth(const std::vector<CountChange>& changes, const Policy& policy) {
  Growth growth{changes.size()};
  for (const CountChange& change : changes) {
    growth.total_before += change.before;
    growth.total_after += change.after;
    if (change.after > policy.file_growth.ceiling_over(change.before)) growth.exceeded.push_back(change);
  }
  growth.total_exceeded = growth.total_after > policy.total_growth.ceiling_over(growth.total_before);
  std::ranges::stable_sort(growth.exceeded, std::greater<>(),
                           [](const CountChange& change) { return change.after - change.before; });
  return growth;
}

void judge_counts(const Project& project, const Policy& policy, Verdict& verdict) {
  if (policy.max_counts.empty() && !policy.max_mean) return;
  const ByFile<Weight> counts = project.file_counts(verdict.question);
  for (const CountBudget& budget : policy.max_counts) {
    const std::vector<FileId> matched = files_matching(project.graph, budget.pattern);
    if (matched.empty()) {
      throw Error("the budget for " + budget.pattern + " matches no file in the graph",
                  "Mend the pattern, or remove it.");
    }
    std::vector<FileCount> over;
    for (const FileId file : matched) {
      if (project.selection.shown[file] && counts[file] > budget.most) over.push_back({file, counts[file]});
    }
    if (!over.empty())
      verdict.budgets.push_back({budget.pattern, budget.most, largest_first(std::move(over))});
  }
  const double mean = distribution_of(rank_files(project, counts)).mean;
  if (policy.max_mean && mean > *policy.max_mean) verdict.mean = {*policy.max_mean, mean};
}

template <typename IsOld>
Verdict judge_budgets(const Project& project, Question question, const Policy& policy, IsOld is_old) {
  Verdict verdict{question};
  judge_counts(project, policy, verdict);
  if (!policy.max_cycle && !policy.no_new_cycles) return verdict;
  require_direct_edges(project.graph, "a budget for cycles");
  verdict.max_cycle = policy.max_cycle.value_or(0);
  for (const Cycle& cycle : find_cycles(Flow(project.graph, question.mode), project.selection.shown)) {
    if (policy.max_cycle && cycle.files.size() > *policy.max_cycle) verdict.large_cycles.push_back(cycle);
    if (policy.no_new_cycles && !is_old(cycle)) verdict.new_cycles.push_back(cycle);
  }
  return verdict;
}

// A cycle is old if those of its files that the base has were in one cycle there. New files may join it.
class OldCycles {
 public:
  OldCycles(const Graph& base, Mode mode, const ByFile<FileId>& base_file)
      : base_file_(base_file), cycles_(find_cycles(Flow(base, mode), FileFlags(base.file_count(), 1))) {
    for (const Cycle& cycle : cycles_) {
      for (const FileId file : cycle.files) cycles_of_.emplace(file, &cycle);
    }
  }

  [[nodiscard]] bool hold(const Cycle& cycle) const {
    std::vector<FileId> files;
    for (const FileId file : cycle.files) {
      if (base_file_[file] != none) files.push_back(base_file_[file]);
    }
    const auto [first, last] = cycles_of_.equal_range(files.empty() ? none : files.front());
    return std::any_of(first, last,
                       [&](const auto& entry) { return std::ranges::includes(entry.second->files, files); });
  }

 private:
  const ByFile<FileId>& base_file_;
  std::vector<Cycle> cycles_;
  std::multimap<FileId, const Cycle*> cycles_of_;
};

// What each count must come back down to for the check to pass. Only growth can be blamed on the change.
Ceilings ceilings_for(const std::vector<CountChange>& changes, const Policy& policy, const Verdict& verdict,
                      const Project& project) {
  constexpr Weight all_growth = std::numeric_limits<Weight>::max();
  ByFile<Weight> to_shed(project.graph.file_count());
  for (const ExceededBudget& budget : verdict.budgets) {
    for (const FileCount& row : budget.files)
      to_shed[row.file] =
          std::max(to_shed[row.file], project.in_seconds() ? all_growth : row.count - budget.most);
  }
  for (const auto* cycles : {&verdict.large_cycles, &verdict.new_cycles}) {
    for (const Cycle& cycle : *cycles) {
      for (const FileId file : cycle.files) to_shed[file] = all_growth;
    }
  }
  const Weight total_before = verdict.growth->total_before;
  Ceilings ceilings{{}, verdict.mean ? total_before : policy.total_growth.ceiling_over(total_before)};
  for (const CountChange& change : changes) {
    Weight most = policy.file_growth.ceiling_over(change.before);
    if (to_shed[change.file] > 0)
      most = std::clamp(excess(change.after, to_shed[change.file]), change.before, most);
    ceilings.files.push_back({change, most});
  }
  return ceilings;
}

FileFlags reached_by_gaps(const Graph& graph, Mode mode) {
  FileFlags unknown(graph.file_count());
  if (graph.gaps().empty()) return unknown;
  const GapReach reach(graph, mode);
  for (const FileId file : graph.files()) unknown[file] = reach.affects(file);
  return unknown;
}

}  // namespace

Verdict check_budgets(const Project& project, Question question, const Policy& policy) {
  return with_coverage(judge_budgets(project, question, policy, [](const Cycle&) { return false; }), project,
                       policy, {}, reached_by_gaps(project.graph, question.mode));
}

Verdict check_against(const Graph& base, const Project& project, Question question, const Policy& policy) {
  const Versions versions(base, project, question);
  const ByFile<Weight> before = versions.count_before();
  const ByFile<Weight> after = versions.count(versions.after);
  std::vector<CountChange> changes;
  for (const FileId file : project.selection.shown_files()) {
    if (versions.old_file[file] != none && !versions.unknown[file])
      changes.push_back({file, before[versions.old_file[file]], after[file]});
  }

  std::optional<OldCycles> old_cycles;
  if (policy.no_new_cycles) old_cycles.emplace(base, question.mode, versions.old_file);
  Verdict verdict =
      judge_budgets(project, question, policy, [&](const Cycle& cycle) { return old_cycles->hold(cycle); });
  verdict.growth = judge_growth(changes, in_unit_of(project, policy));
  if (!verdict.passed())
    verdict.blame =
        find_causes(versions, ceilings_for(changes, in_unit_of(project, policy), verdict, project));
  verdict.text = judge_text(versions, policy.text_growth);
  return with_coverage(std::move(verdict), project, policy, base.gaps(), versions.unknown);
}

Verdict check_against(const Baseline& baseline, const Project& project, Question question,
                      const Policy& policy) {
  const ByFile<Weight> actual = project.counts(question);
  const ByFile<Weight> comparable = comparable_counts(baseline, project, question, actual);
  std::vector<CountChange> changes;
  std::vector<CountChange> tightenable;
  FileFlags unknown = reached_by_gaps(project.graph, question.mode);
  // A count that is lower only because of a gap must not be written into the baseline.
  const bool is_whole = std::ranges::count(unknown, 1) == 0;
  for (const Gap& gap : baseline.gaps) {
    for (const std::string& name : gap.files) {
      if (const auto file = project.graph.find_file(name); file && gap.widens()) unknown[*file] = 1;
    }
  }
  for (const FileId file : project.selection.shown_files()) {
    if (!baseline.counts[file] || unknown[file]) continue;
    const Weight before = *baseline.counts[file];
    changes.push_back({file, before, comparable[file]});
    if (actual[file] < before && is_whole) tightenable.push_back({file, before, actual[file]});
  }
  Verdict verdict = judge_budgets(project, question, policy,
                                  [&](const Cycle& cycle) { return had_cycle(baseline, cycle, comparable); });
  verdict.growth = judge_growth(changes, in_unit_of(project, policy));
  verdict.growth->tightenable = std::move(tightenable);
  verdict.text = judge_text(baseline, project, unknown, policy.text_growth);
  return with_coverage(std::move(verdict), project, policy, baseline.gaps, unknown);
}

}  // namespace ripple
