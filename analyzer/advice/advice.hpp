#pragma once

#include <vector>

#include "analyzer/impact/project.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {

inline constexpr std::uint32_t usual_advice_steps = 10;

struct AdviceStep {
  Fix fix;                      ///< Its ends are nodes in signature mode, and files in file mode.
  Weight total_after;           ///< Exact, after this step and those before it.
  std::size_t group;            ///< Cuts that only help together share a number.
  std::vector<Arc> calls = {};  ///< The uses between symbols that a cut must remove, as arcs to the user.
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
/// `importance` says, by file, how often its count enters the total.
[[nodiscard]] Advice advise(const Project& project, Question question, std::vector<Weight> importance,
                            std::size_t most, Caller caller = Caller());

/// The uses between nodes that make one file depend on another, as arcs to the user.
[[nodiscard]] std::vector<Arc> uses_between(const Graph& graph, FileId dependent, FileId dependency);

}  // namespace ripple
