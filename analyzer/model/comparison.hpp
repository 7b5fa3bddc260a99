// Two versions of a graph as one, and the edits that lead from the old to the new.
#pragma once

#include <span>
#include <vector>

#include "analyzer/impact/flow.hpp"

namespace ripple {

struct Comparison {
  Comparison(const Graph& before, const Graph& after);

  Graph before;
  Graph after;
  std::vector<NodeId> in_before;  ///< By merged node: its id in `before`, or `none`.
  std::vector<NodeId> in_after;
  /// The files, nodes and dependencies of both, described as in `after`. Nodes match by file and key.
  Graph merged;

  [[nodiscard]] bool has_fingerprints() const;
  /// Nodes without a body fingerprint count as edited if their file, in `merged`, is `named`.
  [[nodiscard]] std::vector<Edit> edits(std::span<const FileId> named) const;
};

}  // namespace ripple
