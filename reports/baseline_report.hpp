// A baseline lives in git, so two branches that change different files must change different lines of it.
// Rows are sorted by name, with a blank line between them, and no line holds a total.
#pragma once

#include <string>

#include "analyzer/impact/cycles.hpp"
#include "analyzer/impact/ranking.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// What `check --update` writes, as text or JSON. `cycles` is absent unless they are to be recorded.
[[nodiscard]] std::string format_baseline(const Project& project, const Ranking& ranking,
                                          std::size_t other_files,
                                          const std::optional<std::vector<Cycle>>& cycles, Format format);

/// A text report as JSON, which also records the settings that it was made with.
[[nodiscard]] std::string format_saved_counts(const SavedCounts& saved, Question question,
                                              const SelectionRules& rules);

}  // namespace ripple
