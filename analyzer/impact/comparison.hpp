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

  /// Whether the graphs can show by themselves which files were edited.
  [[nodiscard]] bool has_fingerprints() const;
  /// Nodes without a body fingerprint count as edited if their file, in `merged`, is `named` or has
  /// another digest.
  [[nodiscard]] std::vector<Edit> edits(std::span<const FileId> named) const;
};

}  // namespace ripple
