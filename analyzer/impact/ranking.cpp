#include "analyzer/impact/ranking.hpp"

#include <algorithm>

namespace ripple {

std::vector<FileCount> rank_files(const Project& project, const ByFile<Weight>& counts) {
  std::vector<FileCount> ranked;
  for (const FileId file : project.selection.shown_files()) {
    if (project.graph.origin(file) != Origin::unnamed) ranked.push_back({file, counts[file]});
  }
  std::ranges::stable_sort(ranked, {}, &FileCount::count);
  return ranked;
}

Ranking rank_project(const Project& project, Question question, std::size_t most) {
  Ranking ranking{question, {}, project.counts(question), {}, {}};
  ranking.rows = rank_files(project, project.weighted_by_history(ranking.counts));
  ranking.rows.erase(ranking.rows.begin(),
                     ranking.rows.end() - static_cast<std::ptrdiff_t>(std::min(most, ranking.rows.size())));
  ranking.file_counts = project.in_seconds() ? project.file_counts(question) : ranking.counts;
  if (project.in_seconds()) ranking.estimated = project.estimated_counts(question);
  return ranking;
}

std::vector<FileCount> largest_first(std::vector<FileCount> rows, std::size_t most) {
  std::ranges::stable_sort(rows, std::greater<>(), &FileCount::count);
  rows.resize(std::min(most, rows.size()));
  return rows;
}

Distribution distribution_of(std::span<const FileCount> ranked) {
  if (ranked.empty()) return {};
  const auto percentile = [&](std::size_t percent) {
    return ranked[(ranked.size() * percent + 99) / 100 - 1].count;
  };
  Weight total = 0;
  for (const FileCount& row : ranked) total += row.count;
  return {total, static_cast<double>(total) / static_cast<double>(ranked.size()), percentile(50),
          percentile(90), ranked.back().count};
}

}  // namespace ripple
