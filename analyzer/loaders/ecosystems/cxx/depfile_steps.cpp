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
  return word.ends_with(".c++m") || extension_of(word).starts_with(".c++-");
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

Runs runs_in_log(const std::string& path) {
  const std::string bytes = read_bytes(path);
  const NinjaDeps log = parse_ninja_deps(bytes, path);
  std::vector<Run> runs;
  for (std::size_t output = 0; output < log.paths.size(); ++output) {
    if (log.inputs[output].empty()) continue;
    Run& run = runs.emplace_back(Run{{std::string(log.paths[output])}, {}, log.times[output]});
    for (const std::uint32_t input : log.inputs[output]) run.inputs.emplace_back(log.paths[input]);
    if (run.outputs.front().ends_with(".obj") && is_cxx_header(run.inputs.front())) {
      throw Error(
          "this log does not name the source files, as with MSVC, and there is no build.ninja to do so",
          "Give the whole build folder.", {path});
    }
  }
  return runs;
}

// A compiler lists the source first, but clang puts what its flags name before it, such as an ignore list.
const std::string& source_of(const Run& run) {
  auto found = std::ranges::find_if(run.inputs, [&](const std::string& input) {
    return stem_of(input) == stem_of(run.outputs.front()) || is_cxx_source(input) || is_cxx_header(input);
  });
  const bool is_header =
      found != run.inputs.end() && is_cxx_header(*found) && !is_precompiled_header(run.outputs.front());
  return found == run.inputs.end() || is_header ? run.inputs.front() : *found;
}

Runs placed_runs(const std::string& record, WorkingFolders& disk) {
  const bool is_log = record.ends_with("/.ninja_deps");
  Runs runs = is_log ? runs_in_log(record) : runs_in_depfile(record);
  if (!runs) return runs;
  for (Run& run : *runs) {
    std::ranges::stable_partition(run.outputs, is_compiler_output);
    run.source = source_of(run);
    if (!is_log || &run == &runs->front())
      run.folders = disk.of({run.outputs.front(), run.source, run.inputs}, joined_path(record, ".."));
    if (is_log)
      run.folders =
          runs->front().folders.empty() ? std::vector{joined_path(record, "..")} : runs->front().folders;
  }
  return runs;
}

void add_run(const Run& run, const std::string& folder, BuildStep& step, Build& build) {
  const auto id_of = [&](const std::string& word) {
    return is_module_name(word) ? build.id_of_name("(module) " + word) : build.id_of(folder, word);
  };
  for (const std::string& output : run.outputs) {
    if (is_module_name(output) || !run.source.empty()) step.outputs.push_back(id_of(output));
  }
  for (const std::string& input : run.inputs)
    (is_module_name(input) ? step.inputs : step.recorded).push_back(id_of(input));
  step.recorded_at = run.time;
}

void add_step(const Run& run, const std::string& folder, Build& build) {
  const std::string& output = run.outputs.front();
  BuildStep step{.source = build.id_of(folder, run.source), .asks_what_is_read = true};
  if (is_compiler_output(output) || is_cxx_source(run.source))
    step.action = is_precompiled_header(output) ? Action::precompile : Action::compile;
  add_run(run, folder, step, build);
  build.steps.push_back(std::move(step));
}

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
  in_batches(
      build.depfiles.size(), threads,
      [&](std::size_t index) { return runs_in_depfile(build.depfiles[index].path); },
      [&](std::size_t index, const Runs& runs) {
        const NamedDepfile& depfile = build.depfiles[index];
        BuildStep& step = build.steps[depfile.step];
        step.has_damaged_record = step.has_damaged_record || (!runs && is_there(depfile.path));
        for (const Run& run : runs ? std::span(*runs) : std::span<const Run>())
          add_run(run, depfile.base, step, build);
      });
}

DepfileEvidence add_steps_of_records(std::span<const std::string> records, WorkingFolders& disk, Build& build,
                                     unsigned threads) {
  DepfileEvidence evidence;
  const std::size_t first = build.steps.size();
  std::vector<std::string> folders{build.root().folder()};  // For a lost source, those of the step before.
  in_batches(
      records.size(), threads, [&](std::size_t index) { return placed_runs(records[index], disk); },
      [&](std::size_t index, const Runs& runs) {
        if (!runs) return evidence.unreadable.push_back(records[index]);
        for (const Run& run : *runs) {
          if (run.folders.empty() && is_cxx_source(run.source)) evidence.lost_sources.push_back(run.source);
          if (!run.folders.empty()) folders = run.folders;
          for (const std::string& folder : folders) add_step(run, folder, build);
        }
      });
  add_precompiled_headers(std::span(build.steps).subspan(first));
  return evidence;
}

}  // namespace ripple
