#include "analyzer/loaders/ecosystems/cxx/build_gaps.hpp"

#include <fmt/format.h>

#include <set>

#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {

namespace {

Gap unreadable_depfiles() {
  return {GapKind::unreadable, "the depfile is empty, damaged or out of place",
          "Delete the object, and build again."};
}

void add_sources(const BuildStep& step, const StepsInGraph& in_graph, std::vector<FileId>& files) {
  for (const PathId source : step.sources()) files.push_back(in_graph.files[source]);
  if (step.action == Action::precompile) files.push_back(in_graph.files[step.outputs.front()]);
}

class StaleSteps {
 public:
  StaleSteps(const Build& build, const StepsInGraph& in_graph, unsigned threads)
      : build_(build), in_graph_(in_graph), times_(build.path_count()) {
    parallel_for(times_.size(), threads, [&](std::size_t path) {
      if (in_graph.files[path] != none) times_[path] = time_of(build.absolute(static_cast<PathId>(path)));
    });
    for (const BuildFolder& folder : build.folders) last_run_ = std::max(last_run_, folder.last_run);
  }

  // A step whose input is newer than its record, or is gone, may read other files next time.
  void add_edited_inputs(GraphBuilder& builder) const {
    std::vector<FileId> stale;
    std::string_view example;
    for (const std::uint32_t index : in_graph_.steps) {
      const BuildStep& step = build_.steps[index];
      if (step.action == Action::link || step.action == Action::alias || step.is_scanned) continue;
      if (step.action == Action::compile && step.members.empty() && !times_[step.source]) continue;
      const PathId edited = edited_input(step);
      if (edited == none) continue;
      if (step.sources().empty()) stale.push_back(in_graph_.files[edited]);
      if (!step.sources().empty()) add_sources(step, in_graph_, stale);
      if (example.empty() || build_.name(edited) < example) example = build_.name(edited);
    }
    builder.add_gap(
        {GapKind::edited, fmt::format("built before an input changed, such as {}", example), "Build again."},
        std::move(stale));
  }

  // The next build would first make its rules again, and those can give any source other flags.
  void add_edited_rules(const BuildFolder& folder, GraphBuilder& builder) const {
    const std::optional<FileTime> written = std::max(folder.configured_at, folder.last_run);
    const auto edited = std::ranges::find_if(folder.configured_by, [&](PathId path) {
      return is_under_root(build_.name(path)) && !build_.lies_in_private_folder(path) &&
             time_of(build_.absolute(path)) > written;
    });
    if (!written || edited == folder.configured_by.end()) return;
    std::vector<FileId> all;
    for (const std::uint32_t step : in_graph_.steps) add_sources(build_.steps[step], in_graph_, all);
    builder.add_gap(
        {GapKind::edited, fmt::format("compiled by rules that are older than {}", build_.name(*edited)),
         "Build again."},
        std::move(all));
  }

  // A file in the build folder that is newer than the rules, and that no rule names, was written on the side.
  void add_undeclared_outputs(const Producers& producers, GraphBuilder& builder) const {
    const bool is_out_of_source = build_.is_out_of_source();
    std::optional<FileTime> configured;
    for (const BuildFolder& folder : build_.folders) configured = std::max(configured, folder.configured_at);
    std::vector<FileId> written;
    for (PathId path = 0; path < times_.size(); ++path) {
      if (!times_[path] || producers.first(path) != nullptr) continue;
      // Installing keeps a file's time.
      if ((is_out_of_source && times_[path] > configured && build_.lies_in_build_folder(path)) ||
          std::ranges::binary_search(build_.installed, path))
        written.push_back(in_graph_.files[path]);
    }
    builder.add_gap({GapKind::generated, "written during the build by a step that does not declare it",
                     "Name it as an output of that step."},
                    std::move(written));
  }

 private:
  [[nodiscard]] PathId edited_input(const BuildStep& step) const {
    std::optional<FileTime> ran =
        step.recorded_at ? step.recorded_at : time_of(build_.absolute(step.outputs.front()));
    if (!ran) return none;
    // A generator may leave an output untouched. Ninja's log then knows that it ran.
    if (!step.runs_compiler()) ran = std::max(ran, last_run_);
    const auto is_edited = [&](PathId path) {
      if (in_graph_.files[path] == none) return false;
      return times_[path] ? times_[path] > ran : step.runs_compiler() && is_under_root(build_.name(path));
    };
    for (const std::span<const PathId> paths :
         {step.sources(), std::span(step.recorded),
          step.runs_compiler() && step.recorded_at ? std::span<const PathId>() : std::span(step.inputs)}) {
      if (const auto edited = std::ranges::find_if(paths, is_edited); edited != paths.end()) return *edited;
    }
    return none;
  }

  const Build& build_;
  const StepsInGraph& in_graph_;
  std::vector<std::optional<FileTime>> times_;  // By path, for the graph's files.
  std::optional<FileTime> last_run_;
};

}  // namespace

std::vector<FileId> files_compiled_by(const BuildStep& step, const StepsInGraph& in_graph) {
  std::vector<FileId> files;
  add_sources(step, in_graph, files);
  std::erase(files, none);
  return files;
}

void add_steps_without_records(const Build& build, const StepsInGraph& in_graph, GraphBuilder& builder) {
  std::vector<FileId> unbuilt;
  std::vector<FileId> unreadable;
  std::vector<FileId> unasked;
  for (const std::uint32_t index : in_graph.steps) {
    const BuildStep& step = build.steps[index];
    if (step.is_scanned || (step.recorded_at && !step.has_damaged_record)) continue;
    if (!step.runs_compiler()) {
      if (step.action != Action::generate || !step.asks_what_is_read) continue;
      for (const PathId output : step.outputs) {
        if (in_graph.files[output] != none)
          (step.has_damaged_record ? unreadable : unbuilt).push_back(in_graph.files[output]);
      }
      continue;
    }
    const bool has_run = is_there(build.absolute(step.outputs.front()));
    if (has_run && step.has_damaged_record) {
      add_sources(step, in_graph, unreadable);
    } else if (!has_run || step.asks_what_is_read) {
      add_sources(step, in_graph, unbuilt);
    } else if (const std::string path = build.absolute(step.source);
               step.inputs.size() == 1 && step.inputs.front() == step.source && is_there(path) &&
               contains(read_bytes(path), "#include \"")) {
      add_sources(step, in_graph, unasked);
    }
  }
  builder.add_gap({GapKind::unreadable, "its rule does not record the headers that it includes",
                   "Give the rule a depfile."},
                  std::move(unasked));
  builder.add_gap(
      {GapKind::not_built, "not compiled in this build, so no headers are recorded", "Build every target."},
      std::move(unbuilt));
  builder.add_gap(unreadable_depfiles(), std::move(unreadable));
}

void add_stale_steps(const Build& build, const Producers& producers, const StepsInGraph& in_graph,
                     GraphBuilder& builder, unsigned threads) {
  const StaleSteps steps(build, in_graph, threads);
  steps.add_edited_inputs(builder);
  for (const BuildFolder& folder : build.folders) steps.add_edited_rules(folder, builder);
  steps.add_undeclared_outputs(producers, builder);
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
