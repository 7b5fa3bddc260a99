#pragma once

#include <variant>
#include <vector>

#include "analyzer/impact/project.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {

inline constexpr std::uint32_t usual_advice_steps = 10;

struct ReturnTypeToDeclare {
  NodeId function;
};

struct DependencyToCut {
  FileId dependent;
  FileId dependency;
  std::vector<Use> uses;  ///< Those between nodes that must go.
};

struct AdviceStep {
  std::variant<ReturnTypeToDeclare, DependencyToCut> edit;
  Weight total_after;  ///< Exact, after this step and those before it.
  std::size_t group;   ///< Cuts that only help together share a number.
};

struct Advice {
  Question question;
  Weight total_before;
  std::vector<AdviceStep> steps;
  bool was_cut_short = false;  ///< Whether it ended at a limit too low for most sets of cuts.

  [[nodiscard]] Weight total_after() const { return steps.empty() ? total_before : steps.back().total_after; }
  [[nodiscard]] Weight saving() const { return total_before - total_after(); }
  [[nodiscard]] bool helps_little() const { return saving() * 10 < total_before || steps.empty(); }
};

/// Up to `most` return types to declare (signature mode) or dependencies to cut (file mode), in order.
/// `importance` says how often each file's count enters the total.
[[nodiscard]] Advice advise(const Project& project, Question question, ByFile<Weight> importance,
                            std::size_t most, Caller caller = Caller());

}  // namespace ripple
