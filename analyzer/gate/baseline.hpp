#pragma once

#include <optional>
#include <vector>

#include "analyzer/project.hpp"

namespace ripple {

/// A saved report, matched to today's files.
struct Baseline {
  std::vector<std::optional<Weight>> counts;  ///< By file.
  std::size_t removed_files = 0;              ///< Entries for files that are gone.
  std::size_t total_files = 0;
};

/// For a report that does not record its mode: the question whose counts fit it best. `asked` wins a tie.
[[nodiscard]] Question best_fitting_question(const Project& project, const Baseline& baseline,
                                             Question asked);

}  // namespace ripple
