// Why a file is affected, or why it is not.
#pragma once

#include <span>
#include <vector>

#include "analyzer/flow.hpp"

namespace ripple {

/// Why a change goes on from a step, or ends there.
enum class Passage : std::uint8_t {
  last,           ///< The step is the one that was asked about.
  unconditional,  ///< The mode or the node stops nothing.
  signature_changed,
  no_return_type,
  leaks,  ///< The node's `leaks` says how.
  not_a_function,
  shields,     ///< The change ends.
  not_edited,  ///< The change ends, in floor mode.
};

struct Step {
  /// In file mode, a node of the file that depends on the step before.
  NodeId node;
  NodeId uses;  ///< The node of the step before that `node` depends on; `none` for the first step.
  Passage passage;
};

struct Chain {
  /// From an edit to the file. For a spared file, the shortest way that is blocked, if there is any.
  std::vector<Step> steps;
  bool affected = false;
  /// For a spared file, how many of the steps are re-analyzed: the change ends at the last of them.
  std::size_t steps_reached = 0;
};

/// A shortest chain that carries the edits to `target` in the flow's mode.
[[nodiscard]] Chain find_chain(const Graph& graph, const Flow& flow, std::span<const Edit> edits,
                               FileId target);

/// A pair of nodes behind a dependency between units, as an arc from dependency to dependent.
[[nodiscard]] Arc nodes_behind(const Graph& graph, const Flow& flow, Arc units);

[[nodiscard]] Passage passage_through(const Graph& graph, const Flow& flow, NodeId node, Change change);

}  // namespace ripple
