// Two versions of a graph as one, and the edits that lead from the old to the new.
#pragma once

#include <span>
#include <vector>

#include "analyzer/impact/flow.hpp"
#include "analyzer/model/merge.hpp"

namespace ripple {

struct Comparison {
  Comparison(const Graph& before, const Graph& after);

  Graph before;
  Graph after;
  /// The base is its first graph. It has the gaps of both.
  MergedGraph merged;

  [[nodiscard]] bool is_exact() const;
  /// Whether a node of `merged` is a step that gives the same result in both, whatever happened to its
  /// inputs.
  [[nodiscard]] bool is_settled(NodeId node) const;
  /// Whether the graphs can show by themselves which files were edited.
  [[nodiscard]] bool has_fingerprints() const;
  /// Nodes without a body fingerprint count as edited if their file, in `merged`, is `named` or has
  /// another digest. `for_running`, a definition that comes or goes is an edit even with exact fingerprints,
  /// since callers in other sources do not see it.
  [[nodiscard]] std::vector<Edit> edits(std::span<const FileId> named, bool for_running = false) const;
};

}  // namespace ripple
