#pragma once

#include <map>
#include <vector>

#include "analyzer/gate/versions.hpp"

namespace ripple {

/// An added dependency or a lost shield, as the fix that undoes it.
using Suspect = Fix;

struct Evidence {
  double credit = 0;  ///< The weight of the newly reached files behind it.
  std::vector<UnitId> chain;
};

/// Adds to `accused` the suspects on many of the paths from `source` to files that it did not reach before.
/// `flow` is the newer version with some suspects undone, and `added` holds the added dependencies.
void inquire(const Versions& versions, const Adjacency& added, const Flow& flow, FileId source,
             std::map<Suspect, Evidence>& accused);

}  // namespace ripple
