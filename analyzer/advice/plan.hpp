// The state of a search for advice: the graph with the fixes so far, and its exact counts.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "analyzer/impact/project.hpp"

namespace ripple {

class Plan {
 public:
  /// `importance` says how often each file's count enters the total. The plan refers to the project.
  Plan(const Project& project, Question question, ByFile<Weight> importance);

  struct Outcome {
    Flow flow;
    ByFile<Weight> counts;  ///< At least those of the files that have any importance.
    Weight total;
  };

  /// Gives `take` the outcome of each of these alone, with its index. They are counted side by side, so
  /// `take` is called from several threads.
  void try_each(std::span<const std::vector<Fix>> choices,
                const std::function<void(std::size_t, Outcome)>& take) const;
  void accept(Outcome outcome) { now_ = std::move(outcome); }

  [[nodiscard]] bool has_made(const Fix& fix) const;
  /// Whether someone in the project could make this edit.
  [[nodiscard]] bool allows(const Fix& fix) const;
  /// 1, or somewhat more for a cut that many calls cross.
  [[nodiscard]] double effort(const Fix& fix) const;

  [[nodiscard]] const Project& project() const { return project_; }
  [[nodiscard]] EditScope scope() const { return scope_; }
  [[nodiscard]] const ByFile<Weight>& importance() const { return importance_; }
  [[nodiscard]] const Flow& flow() const { return now_.flow; }
  [[nodiscard]] Weight count(FileId file) const { return now_.counts[file]; }
  [[nodiscard]] Weight total() const { return now_.total; }

 private:
  [[nodiscard]] ByFile<Weight> counts_in(const Flow& flow, KernelOptions kernel) const;
  [[nodiscard]] Outcome outcome_of(Flow flow, KernelOptions kernel) const;

  const Project& project_;
  EditScope scope_;
  ByFile<Weight> importance_;
  FileId only_file_;  // The one file that has any importance, or `none`.
  Outcome now_;
  std::vector<UnitArc> calls_;  // In file mode on symbols: one arc between files for each call, sorted.
};

}  // namespace ripple
