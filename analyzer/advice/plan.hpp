// The state of a search for advice: the graph with the fixes so far, and its exact counts.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analyzer/impact/project.hpp"

namespace ripple {

class Plan {
 public:
  /// `importance` says, by file, how often its count enters the total. The plan refers to the project.
  Plan(const Project& project, Question question, std::vector<Weight> importance);

  struct Outcome {
    Flow flow;
    std::vector<Weight> counts;
    Weight total;
  };

  [[nodiscard]] Outcome with(std::span<const Fix> fixes) const;
  void accept(Outcome outcome) { now_ = std::move(outcome); }

  /// Whether someone in the project could make this edit.
  [[nodiscard]] bool allows(Fix fix) const;
  /// 1, or somewhat more for a cut that many calls cross.
  [[nodiscard]] double effort(Fix fix) const;

  [[nodiscard]] const Project& project() const { return project_; }
  [[nodiscard]] EditScope scope() const { return scope_; }
  [[nodiscard]] Weight importance(FileId file) const { return importance_[file]; }
  [[nodiscard]] const Flow& flow() const { return now_.flow; }
  [[nodiscard]] Weight count(FileId file) const { return now_.counts[file]; }
  [[nodiscard]] Weight total() const { return now_.total; }

 private:
  [[nodiscard]] Outcome outcome_of(Flow flow) const;

  const Project& project_;
  EditScope scope_;
  std::vector<Weight> importance_;
  Outcome now_;
  std::vector<Arc> calls_;  // In file mode on symbols: one arc between files for each call, sorted.
};

}  // namespace ripple
