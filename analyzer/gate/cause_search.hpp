#pragma once

#include <map>
#include <vector>

#include "analyzer/gate/versions.hpp"

namespace ripple {

/// What speaks for a cause of growth: an added dependency, or a lost shield.
struct Evidence {
  double credit = 0;          ///< The weight of the newly reached files behind it.
  std::vector<UnitId> chain;  ///< The part near the cause of one such path.
  std::size_t steps_left_out = 0;
};

/// By the fix that undoes each cause.
using Candidates = std::map<Fix, Evidence>;

/// Adds the causes that lie on many of the paths from `source` to files that it did not reach before.
/// `flow` is the newer version with some causes undone, and `added` holds the added dependencies.
void search_for_causes(const Versions& versions, const BasicAdjacency<UnitId>& added, const Flow& flow,
                       FileId source, Candidates& candidates);

}  // namespace ripple
