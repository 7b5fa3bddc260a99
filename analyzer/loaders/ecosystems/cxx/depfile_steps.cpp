#include "analyzer/loaders/ecosystems/cxx/depfile_steps.hpp"

#include "analyzer/loaders/ecosystems/cxx/depfile.hpp"
#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/loaders/ecosystems/cxx/ninja_deps.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// One run of a tool, with its paths as the tool spelled them.
struct Run {
  std::vector<std::string> outputs;
  std::vector<std::string> inputs;
  FileTime time = 0;
  std::string source = {};
  std::vector<std::string> folders = {};  // That it may have run in.
};
using Runs = std::optional<std::vector<Run>>;

// gcc writes a module as NAME.c++m, and later as NAME.c++-module.
bool is_module_name(std::string_view word) {
  return word.ends_with(".c++m") || word.ends_with(".c++-module") || word.ends_with(".c++-header-unit");
}

// Absent for a file that is missing, empty, cut short, or no depfile at all.
Runs runs_in_depfile(const std::string& path) {
  std::vector<DepfileRule> rules;
  FileTime time = 0;
  try {
    const std::string text = decode_text(read_bytes(path, &time), path);
    if (text.ends_with('\n') && !trimmed(text).ends_with('\\')) rules = parse_depfile(text, path);
  } catch (const Error&) {
    return std::nullopt;
  }
  std::vector<Run> runs;
  for (DepfileRule& rule : rules) {
    if (rule.targets.front() == ".PHONY") continue;
    if (!runs.empty() && is_module_name(rule.targets.front())) {
      runs.back().outputs.push_back(rule.targets.front());
    } else if (!runs.empty() && runs.back().outputs.front() == rule.targets.front()) {
      std::ranges::move(rule.inputs, std::back_inserter(runs.back().inputs));
    } else {
      runs.push_back({std::move(rule.targets), std::move(rule.inputs), time});
    }
  }
  return runs.empty() ? Runs() : std::move(runs);
}

// A compiler lists the source first, but clang puts what its flags name before it, such as an ignore list.
template <typename Input, typename PathOf>
const Input& source_among(const std::vector<Input>& inputs, std::string_view output, PathOf path_of) {
  const auto found = std::ranges::find_if(
      inputs,
      [&](std::string_view input) {
        return stem_of(input) == stem_of(output) || is_cxx_source(input) || is_cxx_header(input);
      },
      path_of);
  const bool is_included =
      found != inputs.end() && is_cxx_header(path_of(*found)) && !is_precompiled_header(output);
  return found == inputs.end() || is_included ? inputs.front() : *found;
}

Runs placed_runs(const std::string& depfile, WorkingFolders& disk) {
  Runs runs = runs_in_depfile(depfile);
  for (Run& run : runs ? std::span(*runs) : std::span<Run>()) {
    std::stable_partition(run.outputs.begin(), run.outputs.end(), is_compiler_output);
    run.source = source_among(run.inputs, run.outputs.front(), std::identity());
    run.folders = disk.of({run.outputs.front(), run.source, run.inputs}, joined_path(depfile, ".."));
  }
  return runs;
}

Action action_for(std::string_view output, std::string_view source) {
  if (is_precompiled_header(output)) return Action::precompile;
  return is_compiler_output(output) || is_cxx_source(source) ? Action::compile : Action::generate;
}

// Most depfiles name the same headers, so each spelling is resolved once.
class RunAdder {
 public:
  explicit RunAdder(Build& build) : build_(build) {}

  void add_to(BuildStep& step, const Run& run, const std::string& folder) {
    for (const std::string& output : run.outputs) {
      if (is_module_name(output) || !run.source.empty()) step.outputs.push_back(id_of(folder, output));
    }
    step.recorded.reserve(run.inputs.size());
    for (const std::string& input : run.inputs)
      (is_module_name(input) ? step.inputs : step.recorded).push_back(id_of(folder, input));
    step.recorded_at = run.time;
  }

  void add_step(const Run& run, const std::string& folder) {
    BuildStep step{.action = action_for(run.outputs.front(), run.source),
                   .source = id_of(folder, run.source),
                   .asks_what_is_read = true};
    add_to(step, run, folder);
    build_.steps.push_back(std::move(step));
  }

 private:
  PathId id_of(const std::string& folder, const std::string& word) {
    const TextId spelling =
        spellings_.intern(is_absolute(word) ? word : joined_.assign(folder).append("/").append(word));
    if (spelling == ids_.size())
      ids_.push_back(is_module_name(word) ? build_.id_of_name("(module) " + word)
                                          : build_.id_of(folder, word));
    return ids_[spelling];
  }

  Build& build_;
  Interner spellings_;
  std::vector<PathId> ids_;
  std::string joined_;
};

// gcc does not list a precompiled header that it used, so without rules any step may have used any.
void add_precompiled_headers(std::span<BuildStep> steps) {
  for (const BuildStep& header : steps) {
    if (header.action != Action::precompile) continue;
    for (BuildStep& step : steps) {
      if (step.action == Action::compile) step.inputs.push_back(header.outputs.front());
    }
  }
}

// Reads on all threads, a batch at a time, and uses the results in order.
template <typename Read, typename Use>
void in_batches(std::size_t count, unsigned threads, Read read, Use use) {
  constexpr std::size_t batch = 1024;
  for (std::size_t first = 0; first < count; first += batch) {
    std::vector<Runs> results(std::min(batch, count - first));
    parallel_for(results.size(), threads, [&](std::size_t index) { results[index] = read(first + index); });
    for (std::size_t index = 0; index < results.size(); ++index) use(first + index, results[index]);
  }
}

}  // namespace

void read_named_depfiles(Build& build, unsigned threads) {
  RunAdder adder(build);
  in_batches(
      build.depfiles.size(), threads,
      [&](std::size_t index) { return runs_in_depfile(build.depfiles[index].path); },
      [&](std::size_t index, const Runs& runs) {
        const NamedDepfile& depfile = build.depfiles[index];
        BuildStep& step = build.steps[depfile.step];
        step.has_damaged_record = step.has_damaged_record || (!runs && is_there(depfile.path));
        for (const Run& run : runs ? std::span(*runs) : std::span<const Run>())
          adder.add_to(step, run, depfile.base);
      });
}

DepfileEvidence add_steps_of_depfiles(std::span<const std::string> records, WorkingFolders& disk,
                                      Build& build, unsigned threads) {
  DepfileEvidence evidence;
  RunAdder adder(build);
  const std::size_t first = build.steps.size();
  std::vector<std::string> folders{build.root().folder()};  // For a lost source, those of the step before.
  in_batches(
      records.size(), threads, [&](std::size_t index) { return placed_runs(records[index], disk); },
      [&](std::size_t index, const Runs& runs) {
        if (!runs) return evidence.unreadable.push_back(records[index]);
        for (const Run& run : *runs) {
          if (run.folders.empty() && is_cxx_source(run.source)) evidence.lost_sources.push_back(run.source);
          if (!run.folders.empty()) folders = run.folders;
          for (const std::string& folder : folders) adder.add_step(run, folder);
        }
      });
  add_precompiled_headers(std::span(build.steps).subspan(first));
  return evidence;
}

void add_steps_of_log(const std::string& path, WorkingFolders& disk, Build& build) {
  const std::string bytes = read_bytes(path);
  NinjaDeps log = parse_ninja_deps(bytes, path);
  build.has_deps_log = true;
  const std::size_t first = build.steps.size();
  build.steps.reserve(first + log.paths.size());
  std::vector<PathId> ids;
  for (std::size_t index = 0; index < log.paths.size(); ++index) {
    if (log.inputs[index].empty()) continue;
    const std::string_view output = log.paths[index];
    const std::uint32_t source =
        source_among(log.inputs[index], output, [&](std::uint32_t input) { return log.paths[input]; });
    if (output.ends_with(".obj") && is_cxx_header(log.paths[source])) {
      throw Error(
          "this log does not name the source files, as with MSVC, and there is no build.ninja to do so",
          "Give the whole build folder.", {path});
    }
    if (ids.empty()) {
      std::vector<std::string> folders = disk.of({output, log.paths[source]}, joined_path(path, ".."));
      folders.push_back(joined_path(path, ".."));
      for (const std::string_view each : log.paths) ids.push_back(build.id_of(folders.front(), each));
    }
    for (PathId& input : log.inputs[index]) input = ids[input];
    build.steps.push_back({.action = action_for(output, log.paths[source]),
                           .outputs = {ids[index]},
                           .source = ids[source],
                           .asks_what_is_read = true,
                           .recorded = std::move(log.inputs[index]),
                           .recorded_at = log.times[index]});
  }
  add_precompiled_headers(std::span(build.steps).subspan(first));
}

}  // namespace ripple
