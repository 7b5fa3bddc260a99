#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "analyzer/impact/cycles.hpp"
#include "analyzer/impact/ranking.hpp"

namespace ripple {

/// A saved report, matched to today's files.
struct Baseline {
  std::vector<std::optional<Weight>> counts;  ///< By file.
  std::size_t removed_files = 0;              ///< Entries for files that are gone.
  std::size_t total_files = 0;
  std::vector<CycleNumbers> cycles = {};  ///< By file; empty if the report does not say.
};

/// For a report that does not record its mode: the question whose counts fit it best. `asked` wins a tie.
[[nodiscard]] Question best_fitting_question(const Project& project, const Baseline& baseline,
                                             Question asked);

/// By file: today's `counts` without what files added since the report account for.
[[nodiscard]] std::vector<Weight> comparable_counts(const Baseline& baseline, const Project& project,
                                                    Question question, const std::vector<Weight>& counts);

/// Whether those of a cycle's files that the report has were in one cycle then. Throws if it cannot tell.
[[nodiscard]] bool had_cycle(const Baseline& baseline, const Cycle& cycle,
                             const std::vector<Weight>& comparable);

}  // namespace ripple
