#include "analyzer/gate/coverage.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ripple {
namespace {

// A known file that others use, and that uses nothing itself, adds to no other file's count.
std::size_t files_that_can_add_to_counts(const Project& project, const FileFlags& unknown) {
  const Flow flow(project.graph, Mode::file);
  const BasicAdjacency<UnitId> dependencies = flow.dependents.reversed();
  return static_cast<std::size_t>(std::ranges::count_if(project.selection.shown_files(), [&](FileId file) {
    const UnitId unit = Flow::unit_of_file(file);
    return unknown[file] || !dependencies[unit].empty() || flow.dependents[unit].empty();
  }));
}

}  // namespace

Verdict with_coverage(Verdict verdict, const Project& project, const Policy& policy,
                      std::span<const Gap> base_gaps, const FileFlags& unknown) {
  verdict.gaps = gaps_of_both(project.graph.gaps(), base_gaps);
  for (const FileId file : project.selection.shown_files()) verdict.unknown_files += unknown[file];
  if (!verdict.passed() || project.known_only) return verdict;
  require_complete(verdict.gaps, "a pass would mean nothing");
  if (verdict.unknown_files == 0) return verdict;

  const std::size_t all = files_that_can_add_to_counts(project, unknown);
  const bool could_break_tolerance =
      static_cast<double>(verdict.unknown_files) >= policy.file_growth.minimum &&
      verdict.unknown_files * 10 > all;
  if (!could_break_tolerance && verdict.unknown_files * 2 < all) return verdict;
  refuse_for(*std::ranges::max_element(verdict.gaps, {}, [](const Gap& gap) { return gap.files.size(); }),
             fmt::format("too little is known for a pass, with {} of {} files left out",
                         verdict.unknown_files, all));
}

}  // namespace ripple
