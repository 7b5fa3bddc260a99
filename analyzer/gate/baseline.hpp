#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "analyzer/impact/cycles.hpp"
#include "analyzer/impact/ranking.hpp"

namespace ripple {

/// The cycles that a file is in, ascending.
using CycleNumbers = std::vector<std::uint32_t>;

/// The files without a row that some count includes.
[[nodiscard]] std::size_t count_other_files(const Project& project);

/// A saved report, matched to today's files.
struct Baseline {
  ByFile<std::optional<Weight>> counts;
  std::size_t removed_files = 0;  ///< Entries for files that are gone.
  std::size_t total_files = 0;
  ByFile<CycleNumbers> cycles = {};  ///< Empty if the report does not say.
  std::vector<Gap> gaps = {};        ///< Of the graph that it was made from.
  ByFile<Weight> text = {};          ///< The bytes that each source read. Empty if the report does not say.
};

/// Today's `counts` without what files added since the report account for.
[[nodiscard]] ByFile<Weight> comparable_counts(const Baseline& baseline, const Project& project,
                                               Question question, const ByFile<Weight>& counts);

/// Whether those of a cycle's files that the report has were in one cycle then. Throws if it cannot tell.
[[nodiscard]] bool had_cycle(const Baseline& baseline, const Cycle& cycle, const ByFile<Weight>& comparable);

}  // namespace ripple
