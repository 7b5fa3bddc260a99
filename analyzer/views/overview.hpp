// All that the HTML page shows, worked out in advance so that the page decides nothing.
#pragma once

#include <optional>
#include <vector>

#include "analyzer/advice/advice.hpp"
#include "analyzer/impact/summary.hpp"
#include "analyzer/views/folders.hpp"

namespace ripple {

struct ModeOverview {
  Question question;
  ByFile<Weight> counts;     ///< Of one change, whatever the history.
  Distribution spread = {};  ///< Of those.
  FolderCosts folders = {};
  /// The mean cost of a change. Where the overview is `about_headers`, that of a change to a header, without
  /// the header itself.
  double typical = 0;
  /// For listing what a file affects. Absent if it is too large for a page.
  std::optional<Flow> flow = {};
};

struct Overview {
  std::vector<ModeOverview> modes;  ///< Widest first, and then the one asked for if it is not among them.
  std::size_t chosen_mode = 0;
  /// Whether headers change. A change to a source compiles only that source, and would hide their cost.
  bool about_headers = false;
  std::optional<Waste> waste;  ///< Of file mode, against signature mode. Its changes are those of `typical`.
  FolderTree tree;
  std::vector<Cycle> cycles;
  std::vector<Advice> advice;  ///< For signature mode if it has its own, and for file mode.
};

/// In dependencies, each of which takes about three bytes of the page. A symbol counts as ten.
inline constexpr std::size_t usual_largest_flow = 3'000'000;

[[nodiscard]] Overview overview_of(const Project& project, Question question,
                                   std::size_t largest_flow = usual_largest_flow);

}  // namespace ripple
