// Why a file is affected, or why it is not.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analyzer/impact/flow.hpp"

namespace ripple {

/// Why a change goes on from a step, or ends there.
enum class StepReason : std::uint8_t {
  last,           ///< The step is the one that was asked about.
  unconditional,  ///< The mode or the node stops nothing.
  signature_changed,
  no_return_type,
  leaks,  ///< The node's `leaks` says how.
  not_a_function,
  shields,        ///< The change ends.
  not_edited,     ///< The change ends, in floor mode.
  only_included,  ///< The change ends.
};

struct Step {
  NodeId node;  ///< In file mode, a node of the file that depends on the step before, or is edited.
  NodeId uses;  ///< The node of the step before that `node` depends on; `none` for the first step.
  StepReason reason;
  std::optional<Difference> edit;
};

struct Chain {
  /// From an edit to the file. For a spared file, the shortest way that is blocked, if there is any.
  std::vector<Step> steps;
  bool affected = false;
  /// For a spared file, how many of the steps are re-analyzed: the change ends at the last of them.
  std::size_t steps_reached = 0;
};

/// Follows some edits once, and then explains any file.
class ChainFinder {
 public:
  /// `origin` is as for `spread`.
  ChainFinder(Graph graph, Flow flow, std::span<const Edit> edits, FileId origin = none);

  [[nodiscard]] const Flow& flow() const { return flow_; }
  [[nodiscard]] bool affects(FileId file) const { return spread_.affects(file); }
  /// A shortest chain that carries the edits to `target` in the flow's mode.
  [[nodiscard]] Chain chain_to(FileId target) const;
  /// The end of an affected file's chain: one step if the file is edited, else two.
  [[nodiscard]] std::vector<Step> cause_of(FileId target) const;

  /// For each affected file, the edited file that its chain starts in; `none` if that is a rule.
  [[nodiscard]] ByFile<FileId> origins() const;

 private:
  [[nodiscard]] std::vector<Step> steps_along(const std::vector<UnitId>& path) const;
  [[nodiscard]] std::vector<UnitId> blocked_path(FileId target) const;

  Graph graph_;
  Flow flow_;
  Spread spread_;
  ByUnit<std::optional<Edit>> edit_of_;
};

/// A pair of nodes behind a dependency between units.
[[nodiscard]] Use nodes_behind(const Graph& graph, const Flow& flow, UnitArc units);

[[nodiscard]] StepReason reason_at(const Graph& graph, const Flow& flow, NodeId node, Change change);

}  // namespace ripple
