#include "analyzer/gate/baseline.hpp"

#include "analyzer/support/error.hpp"

namespace ripple {

std::size_t count_other_files(const Project& project) {
  const Spread reached = spread(Flow(project.graph, Mode::file),
                                edits_in(project.graph, project.selection.shown_files(), EditScope::any));
  return static_cast<std::size_t>(std::ranges::count_if(project.graph.files(), [&](FileId file) {
    return !project.selection.shown[file] && !project.graph.is_product(file) && reached.affects(file);
  }));
}

// Project files without an entry are new, and are left out. Files outside the project have no entries, so it
// is unknown which are new: a count is allowed as many of them as the total has grown by, if it includes that
// many. A report that leaves out a good part of the project, as --top does, makes those files unknown in the
// same way.
ByFile<Weight> comparable_counts(const Baseline& baseline, const Project& project, Question question,
                                 const ByFile<Weight>& counts) {
  const std::vector<FileId> shown = project.selection.shown_files();
  const auto unlisted =
      static_cast<Weight>(std::ranges::count_if(shown, [&](FileId file) { return !baseline.counts[file]; }));
  const Weight added = excess(project.graph.total_files() + baseline.removed_files, baseline.total_files);
  const bool is_partial = excess(unlisted, added) * 2 > shown.size() - unlisted;
  Weight allowance = is_partial ? added : excess(added, unlisted);

  ByFile<Weight> known = project.selection.weights;
  ByFile<Weight> unknown(known.size());
  for (const FileId file : known.ids()) {
    if (baseline.counts[file]) continue;
    if (is_partial || !project.selection.shown[file]) unknown[file] = known[file];
    known[file] = 0;
  }
  if (allowance == 0 && (unlisted == 0 || is_partial)) return counts;
  if (project.in_seconds()) allowance *= *std::ranges::max_element(unknown);

  const Flow flow(project.graph, question.mode);
  ByFile<Weight> result =
      project.selection.with_own_weights(count_affected(flow, question.edit, known, project.kernel));
  const ByFile<Weight> doubtful = count_affected(flow, question.edit, unknown, project.kernel);
  for (const FileId file : result.ids()) {
    const Weight without_allowance =
        std::min(result[file] + doubtful[file], baseline.counts[file].value_or(0));
    result[file] = std::max(without_allowance, result[file] + excess(doubtful[file], allowance));
  }
  return result;
}

bool had_cycle(const Baseline& baseline, const Cycle& cycle, const ByFile<Weight>& comparable) {
  std::vector<FileId> files = cycle.files;
  std::erase_if(files, [&](FileId file) { return !baseline.counts[file]; });
  const auto all_have = [&](auto test) { return std::ranges::all_of(files, test); };
  if (files.empty()) return false;
  if (!baseline.cycles.empty()) {
    return std::ranges::any_of(baseline.cycles[files.front()], [&](std::uint32_t number) {
      return all_have([&](FileId file) { return std::ranges::binary_search(baseline.cycles[file], number); });
    });
  }
  // The files of a cycle share a count, and closing a cycle raises it.
  if (!all_have([&](FileId file) { return baseline.counts[file] == baseline.counts[files.front()]; }))
    return false;
  if (comparable[files.front()] <= *baseline.counts[files.front()])
    return files.size() > 1 || *baseline.counts[files.front()] > 1;
  throw Error(
      "the baseline does not record cycles, so no_new_cycles cannot tell whether one that has grown is new",
      "Write the baseline with `check --update` to a .json file, or use --base.");
}

}  // namespace ripple
