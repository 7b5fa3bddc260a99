// All that the HTML page shows, worked out in advance so that the page analyzes nothing.
#pragma once

#include <vector>

#include "analyzer/advice/advice.hpp"
#include "analyzer/impact/summary.hpp"
#include "analyzer/views/folders.hpp"

namespace ripple {

/// A unit that a change reaches, and the index of the one that it comes from; `none` for an edited one.
struct ChainLink {
  UnitId unit;
  std::uint32_t parent;
};

struct Overview {
  Question question;
  Summary summary;
  std::vector<FileCount> rows;                         ///< Largest first.
  std::vector<Weight> bin_limits;                      ///< The largest count in each bin; they double.
  std::vector<std::vector<std::uint32_t>> histograms;  ///< By mode of the summary.
  FolderTree folders;
  std::vector<Cycle> cycles;
  std::vector<Advice> advice;
  Flow flow;
  ByFile<Weight> reach;  ///< How many files a change to each affects, counted or not.

  /// By row: shortest chains to the nearest affected files, as a tree.
  std::vector<std::vector<ChainLink>> trails;
};

[[nodiscard]] Overview overview_of(const Project& project, Question question, std::size_t most_rows = none);

}  // namespace ripple
