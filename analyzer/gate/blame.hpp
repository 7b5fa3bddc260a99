#pragma once

#include <vector>

#include "analyzer/gate/verdict.hpp"
#include "analyzer/gate/versions.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {

/// The largest counts that pass. None is below its old count.
struct Ceilings {
  struct File {
    CountChange change;
    Weight most;
  };
  std::vector<File> files;
  Weight total;
};

/// Parts of `total` in proportion to `importance`.
[[nodiscard]] std::vector<Weight> shares_of(Weight total, const std::vector<double>& importance);

/// Added dependencies and lost shields whose undoing brings every count under its ceiling. Each is needed on
/// some path along which a change now reaches a file that it did not reach before. Its time is bounded by
/// that of a few dozen searches of a large graph.
[[nodiscard]] Blame find_causes(const Versions& versions, const Ceilings& ceilings, Caller caller = Caller());

}  // namespace ripple
