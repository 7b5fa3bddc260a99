// How much text the sources of C and C++ read. A heavy include changes no count, and still slows every build.
#pragma once

#include "analyzer/impact/project.hpp"

namespace ripple {

class Reading {
 public:
  Reading(const Graph& graph, KernelOptions kernel);

  /// For each file, the `sizes` of itself and of all that it includes at any depth, as if `cuts` were not
  /// there.
  [[nodiscard]] ByFile<Weight> text_behind(const ByFile<Weight>& sizes, std::vector<UnitArc> cuts = {}) const;

  Flow flow;
  KernelOptions kernel;
  /// From each unit to those that it reads. What a file is generated from is not read.
  BasicAdjacency<UnitId> includes;
};

[[nodiscard]] ByFile<Weight> sizes_of(const Graph& graph);

/// What a header costs all the sources that read it, in bytes or in microseconds.
struct HeaderCost {
  FileId file;
  Weight readers;
  Weight total;
};

/// The project's headers, and the others that it includes directly. `totals` may replace the bytes that each
/// brings in. The costliest come last, as in any report.
[[nodiscard]] std::vector<HeaderCost> rank_headers(
    const Project& project, std::size_t most, const std::optional<ByFile<Weight>>& totals = std::nullopt);

}  // namespace ripple
