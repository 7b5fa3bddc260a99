#include "analyzer/loaders/ecosystems/cxx/build_gaps.hpp"

#include <fmt/format.h>

#include <set>

#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {

void RecordedSteps::add_stale_steps(GraphBuilder& builder, unsigned threads) const {
  ByFile<std::optional<FileTime>> times(builder.files().size());
  parallel_for(times.size(), threads, [&](std::size_t file) {
    times[FileId(file)] = time_of(builder.root().absolute(builder.file_name(FileId(file))));
  });
  std::vector<FileId> stale;
  std::string_view example;
  for (std::size_t index = 0; index < steps_.size(); ++index) {
    const Step& step = steps_[index];
    if (!times[step.source]) continue;
    const std::size_t end = index + 1 < steps_.size() ? steps_[index + 1].first_input : inputs_.size();
    const auto inputs = std::span(inputs_).subspan(step.first_input, end - step.first_input);
    const auto edited = std::ranges::find_if(inputs, [&](FileId input) {
      return times[input] ? *times[input] > step.time : is_under_root(builder.file_name(input));
    });
    if (edited == inputs.end()) continue;
    stale.push_back(step.source);
    if (example.empty() || builder.file_name(*edited) < example) example = builder.file_name(*edited);
  }
  builder.add_gap(
      {GapKind::edited, fmt::format("built before an input changed, such as {}", example), "Build again."},
      std::move(stale));
}

void add_sources_without_records(const DepfileEvidence& evidence, const Makefiles& makefiles,
                                 WorkingFolders& disk, GraphBuilder& builder) {
  if (evidence.unreadable.empty() && evidence.lost_sources.empty() && makefiles.empty()) return;
  std::set<std::string, std::less<>> recorded;
  for (const FileId file : builder.files()) recorded.emplace(builder.file_name(file));
  std::multimap<std::string_view, std::string> unrecorded;  // By stem.
  for (const auto& [base, path] : disk.sources_on_disk()) {
    if (!recorded.contains(builder.root().name_for(path))) unrecorded.emplace(stem_of(base), path);
  }

  std::vector<FileId> unreadable;
  const auto take_namesakes = [&](std::string_view path) {
    const auto [first, last] = unrecorded.equal_range(stem_of(path));
    std::for_each(first, last,
                  [&](const auto& entry) { unreadable.push_back(builder.add_path(entry.second)); });
    return first != last;
  };
  for (const std::string& source : evidence.lost_sources) take_namesakes(source);  // Else it was deleted.
  for (const std::string& depfile : evidence.unreadable) {
    // Without an object or a source, it is some other kind of file that has the same ending.
    const std::string stem(without_extension(depfile));
    if (!take_namesakes(depfile) && (is_there(stem + ".o") || is_compiler_output(stem)))
      builder.add_gap({GapKind::incomplete,
                       builder.root().name_for(depfile) + " does not say what was compiled",
                       unreadable_depfiles().remedy});
  }
  std::ranges::sort(unreadable);
  std::vector<FileId> unbuilt;
  for (const auto& [stem, path] : unrecorded) {
    if (!makefiles.may_build(path) || !looks_like_project_file(builder.root().name_for(path))) continue;
    if (const FileId file = builder.add_path(path); !std::ranges::binary_search(unreadable, file))
      unbuilt.push_back(file);
  }
  builder.add_gap(unreadable_depfiles(), std::move(unreadable));
  builder.add_gap({GapKind::not_built, "a makefile may build this, and there is no depfile",
                   "Build every target, with -MD."},
                  std::move(unbuilt));
}

}  // namespace ripple
