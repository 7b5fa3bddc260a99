#pragma once

#include <map>
#include <span>
#include <vector>

#include "analyzer/impact/project.hpp"

namespace ripple {

struct FileCount {
  FileId file;
  Weight count;
};

/// The shown files, by ascending count and then by name.
[[nodiscard]] std::vector<FileCount> rank_files(const Project& project, const ByFile<Weight>& counts);

/// All that `report` shows.
struct Ranking {
  Question question;
  std::vector<FileCount> rows;  ///< By `Project::weighted_by_history`.
  ByFile<Weight> counts;
  ByFile<Weight> file_counts;
  ByFile<Weight> estimated;  ///< Empty without a profile.
};

/// What every saved report holds.
struct SavedCounts {
  std::map<std::string, Weight, std::less<>> counts;  ///< By name, as the report spelled it.
  /// In a report, all the files of its graph. In a baseline, which `lists_all_rows`, only the others that
  /// `count_other_files` counts.
  std::size_t total_files = 0;
  bool lists_all_rows = false;
  std::vector<Gap> gaps = {};
};

/// With `most`, only that many rows: the largest.
[[nodiscard]] Ranking rank_project(const Project& project, Question question, std::size_t most = none);

/// The `most` rows with the largest counts, largest first. Equal counts keep their order.
[[nodiscard]] std::vector<FileCount> largest_first(std::vector<FileCount> rows, std::size_t most = none);

struct Distribution {
  Weight total = 0;
  double mean = 0;
  Weight median = 0;
  Weight percentile_90 = 0;
  Weight largest = 0;
};

/// Percentiles are by nearest rank, so each is some file's count.
[[nodiscard]] Distribution distribution_of(std::span<const FileCount> ranked);

}  // namespace ripple
