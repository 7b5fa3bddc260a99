// A compile step stands for its source file, which depends on everything else that the step read.
#include "analyzer/loaders/ecosystems/cxx/build_folder.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "analyzer/loaders/ecosystems/cxx/build_gaps.hpp"
#include "analyzer/loaders/ecosystems/cxx/depfile.hpp"
#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/loaders/ecosystems/cxx/manifest.hpp"
#include "analyzer/loaders/ecosystems/cxx/ninja_deps.hpp"
#include "analyzer/loaders/ecosystems/cxx/unrecorded_inputs.hpp"
#include "analyzer/loaders/ecosystems/cxx/working_folders.hpp"
#include "analyzer/loaders/io/disk_paths.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/parallel.hpp"

namespace ripple {
namespace {

namespace fs = std::filesystem;

// The source is listed first, except for what clang reads before it, such as a sanitizer's ignore list.
template <typename Input, typename PathOf>
const Input& source_among(const std::vector<Input>& inputs, PathOf path_of) {
  const auto found = std::ranges::find_if(inputs, [&](const Input& input) {
    return is_cxx_source(path_of(input)) || is_cxx_header(path_of(input));
  });
  return found == inputs.end() ? inputs.front() : *found;
}

// A depfile's rule for a compile step, and the folders that its paths start from.
struct PlacedRule {
  std::string output;
  std::string source;
  std::vector<std::string> inputs;
  std::vector<std::string> folders;
  FileTime time;
};

class BuildReader {
 public:
  BuildReader(const std::string& folder, GraphBuilder& builder, unsigned threads)
      : threads_(threads),
        folder_(without_links(fs::absolute(folder))),
        builder_(builder),
        paths_(builder.root()),
        working_folders_(builder.root().folder()),
        manifest_(read_manifest(folder_)) {}

  void read_records(std::span<const std::string> depfiles) {
    const std::string ninja_log = joined_path(folder_, manifest_.log_folder + "/.ninja_deps");
    has_log_ = is_there(ninja_log);
    if (has_log_) read_ninja_log(ninja_log);
    std::vector<std::string> named_by_rules;
    for (const auto& [output, step] : manifest_.steps) {
      if (!step.depfile.empty() && is_there(joined_path(folder_, step.depfile)))
        named_by_rules.push_back(joined_path(folder_, step.depfile));
    }
    read_depfiles(manifest_.steps.empty() ? depfiles : named_by_rules);
  }

  void add_what_records_lack(bool describes_disk) {
    if (manifest_.steps.empty()) {
      add_sources_without_records(evidence_, Makefiles(folder_, builder_.root(), manifest_), working_folders_,
                                  builder_);
    } else {
      add_steps_without_records();
    }
    add_unrecorded_inputs(manifest_, sources_, folder_, builder_, steps_);
    Metadata& metadata = builder_.metadata();
    metadata.add_format(has_log_ ? "ninja-deps" : "depfiles");
    metadata.traits = {.is_flat = true, .knows_generators = !manifest_.steps.empty(), .is_located = true};

    if (!describes_disk) return;
    steps_.add_stale_steps(builder_, threads_);
    add_stale_rules();
  }

  [[nodiscard]] const SourcesByOutput& sources() const { return sources_; }
  /// A build can be whole without records, if its rules ask for none.
  [[nodiscard]] bool has_run() const {
    return !sources_.empty() || std::ranges::any_of(manifest_.steps, [&](const auto& entry) {
      return is_there(joined_path(folder_, entry.first));
    });
  }

 private:
  void add_steps_without_records() {
    std::set<std::size_t> built_configurations;
    for (const auto& [output, step] : manifest_.steps) {
      if (sources_.contains(output)) built_configurations.insert(step.configuration);
    }
    std::vector<FileId> unbuilt;
    std::vector<FileId> unreadable;
    std::vector<FileId> unasked;
    for (const auto& [output, step] : manifest_.steps) {
      if (sources_.contains(output) ||
          (!built_configurations.empty() && !built_configurations.contains(step.configuration)))
        continue;
      const NodeId source = sources_[output] = node_for(folder_, step.source);
      const bool has_depfile = !step.depfile.empty() && is_there(joined_path(folder_, step.depfile));
      const std::optional<FileTime> built = time_of(joined_path(folder_, output));
      if (step.is_recorded || !built) {
        (has_depfile ? unreadable : unbuilt).push_back(builder_.file_of(source));
        continue;
      }
      steps_.add_step(builder_.file_of(source), *built);
      for (const std::string& input : step.inputs) {
        if (contains(input, "CMakeFiles/")) continue;
        builder_.add_dependency(source, node_for(folder_, input));
        steps_.add_input(builder_.file_of(node_for(folder_, input)));
      }
      const std::string path = joined_path(folder_, step.source);
      if (step.inputs.size() == 1 && is_there(path) && contains(read_bytes(path), "#include \""))
        unasked.push_back(builder_.file_of(source));
    }
    builder_.add_gap({GapKind::unreadable, "its rule does not record the headers that it includes",
                      "Give the rule a depfile."},
                     std::move(unasked));
    builder_.add_gap(unbuilt_sources(), std::move(unbuilt));
    builder_.add_gap(unreadable_depfiles(), std::move(unreadable));
  }

  // The next build would first make its rules again, and those can give any source other flags.
  void add_stale_rules() {
    std::optional<FileTime> written;
    for (const std::string& path : manifest_.written_with_rules)
      written = std::max(written, time_of(joined_path(folder_, path)));
    if (!written) return;
    for (const std::string& name : builder_.metadata().configured_by) {
      if (!is_under_root(name) || contains(name, "CMakeFiles/") ||
          time_of(builder_.root().absolute(name)) <= written)
        continue;
      std::vector<FileId> all;
      for (const auto& [output, source] : sources_) all.push_back(builder_.file_of(source));
      builder_.add_gap(
          {GapKind::edited, fmt::format("compiled by rules that are older than {}", name), "Build again."},
          std::move(all));
      return;
    }
  }

  void read_ninja_log(const std::string& path) {
    const std::string bytes = read_bytes(path);
    const NinjaDeps log = parse_ninja_deps(bytes, path);
    std::vector<NodeId> nodes(log.paths.size(), none);
    std::string base = is_there(folder_ + "/build.ninja") ? folder_ : "";
    for (std::size_t output = 0; output < log.paths.size(); ++output) {
      const std::vector<std::uint32_t>& inputs = log.inputs[output];
      const auto step = manifest_.steps.find(log.paths[output]);
      // An assembler may record no input at all.
      if (inputs.empty() && (log.times[output] == 0 || step == manifest_.steps.end())) continue;
      const std::string_view source =
          step != manifest_.steps.end()
              ? std::string_view(step->second.source)
              : log.paths[source_among(inputs, [&](std::uint32_t input) { return log.paths[input]; })];
      if (!is_wanted(log.paths[output], source, path)) continue;
      if (base.empty()) {
        const std::vector<std::string> found = folders_of({log.paths[output], source}, folder_);
        base = found.empty() ? folder_ : found.front();
      }
      const NodeId source_node = sources_[normal_path(log.paths[output])] = node_for(base, source);
      steps_.add_step(builder_.file_of(source_node), log.times[output]);
      steps_.add_input(builder_.file_of(source_node));
      for (const std::uint32_t input : inputs) {
        if (nodes[input] == none) nodes[input] = node_for(base, log.paths[input]);
        builder_.add_dependency(source_node, nodes[input]);
        steps_.add_input(builder_.file_of(nodes[input]));
      }
    }
  }

  void read_depfiles(std::span<const std::string> paths) {
    constexpr std::size_t batch = 1024;
    std::vector<std::string> folders{
        builder_.root().folder()};  // For a lost source, those of the step before.
    for (; !paths.empty(); paths = paths.subspan(std::min(batch, paths.size()))) {
      std::vector<std::optional<std::vector<PlacedRule>>> by_file(std::min(batch, paths.size()));
      parallel_for(by_file.size(), threads_,
                   [&](std::size_t index) { by_file[index] = rules_in(paths[index]); });
      for (std::size_t index = 0; index < by_file.size(); ++index) {
        if (!by_file[index]) {
          evidence_.unreadable.push_back(joined_path(current_folder_, paths[index]));
          continue;
        }
        for (PlacedRule& rule : *by_file[index]) {
          if (rule.folders.empty()) evidence_.lost_sources.push_back(rule.source);
          if (!rule.folders.empty()) folders = std::move(rule.folders);
          for (const std::string& base : folders) add_rule(base, rule);
        }
      }
    }
  }

  // Absent for a file that is empty, cut short, or no depfile at all.
  std::optional<std::vector<PlacedRule>> rules_in(const std::string& path) {
    std::vector<DepfileRule> rules;
    FileTime time = 0;
    try {
      const std::string text = decode_text(read_bytes(path, &time), path);
      if (text.ends_with('\n') && !trimmed(text).ends_with('\\')) rules = parse_depfile(text, path);
    } catch (const Error&) {
      return std::nullopt;
    }
    if (rules.empty()) return std::nullopt;
    std::vector<PlacedRule> placed;
    for (DepfileRule& rule : rules) {
      const auto object = std::ranges::find_if(rule.targets, is_compiler_output);
      const std::string& output = object == rule.targets.end() ? rule.targets.front() : *object;
      const std::string source = source_among(rule.inputs, std::identity());
      if (!is_wanted(output, source, path)) continue;
      std::vector<std::string> folders =
          folders_of({output, source, rule.inputs}, joined_path(current_folder_, path + "/.."));
      placed.push_back({output, source, std::move(rule.inputs), std::move(folders), time});
    }
    return placed;
  }

  void add_rule(const std::string& base, const PlacedRule& rule) {
    // Make can run in several folders, and each can have an `a.o`.
    const bool starts_here = base == folder_ || !manifest_.steps.empty();
    const NodeId source = sources_[joined_path(starts_here ? "" : base, rule.output)] =
        node_for(base, rule.source);
    steps_.add_step(builder_.file_of(source), rule.time);
    for (const std::string& input : rule.inputs) {
      const NodeId used = node_for(base, input);
      builder_.add_dependency(source, used);
      steps_.add_input(builder_.file_of(used));
    }
  }

  // Links and custom commands write such records too.
  [[nodiscard]] bool is_wanted(std::string_view output, std::string_view first_input,
                               const std::string& record) const {
    if (output.ends_with(".obj") && is_cxx_header(first_input)) {
      throw Error("this log does not name the source files, as with MSVC",
                  "Use `ripple extract includes compile_commands.json` instead.", {record});
    }
    if (!manifest_.steps.empty()) return manifest_.steps.contains(normal_path(output));
    return is_compiler_output(output) || is_cxx_source(first_input);
  }

  std::vector<std::string> folders_of(const WorkingFolders::Step& step, const std::string& record_folder) {
    if (!manifest_.steps.empty() && (is_absolute(step.source) || is_there(folder_ + "/build.ninja")))
      return {folder_};
    return working_folders_.of(step, record_folder);
  }

  NodeId node_for(const std::string& base, std::string_view path) {
    const TextId spelling = is_absolute(path)
                                ? spellings_.intern(path)
                                : spellings_.intern(joined_.assign(base).append("/").append(path));
    if (spelling == nodes_.size())
      nodes_.push_back(builder_.whole_file(builder_.add_file(paths_.name_for(spellings_[spelling]))));
    return nodes_[spelling];
  }

  unsigned threads_;
  std::string folder_;
  std::string current_folder_ = fs::current_path();
  GraphBuilder& builder_;
  DiskPaths paths_;
  WorkingFolders working_folders_;
  Manifest manifest_;
  SourcesByOutput sources_;
  bool has_log_ = false;
  RecordedSteps steps_;
  DepfileEvidence evidence_;
  std::string joined_;
  Interner spellings_;
  std::vector<NodeId> nodes_;  // By spelling.
};

}  // namespace

bool is_configured_build(const std::string& folder) {
  return is_there(folder + "/.ninja_deps") || is_there(folder + "/CMakeCache.txt") ||
         is_there(folder + "/build.ninja");
}

void read_build_folder(const std::string& folder, std::span<const std::string> depfiles,
                       const LoadOptions& options, GraphBuilder& builder) {
  const bool is_configured = is_configured_build(folder);
  if (!is_configured && depfiles.empty()) return;
  BuildReader reader(folder, builder, options.processes);
  reader.read_records(depfiles);
  if (reader.has_run()) {
    reader.add_what_records_lack(options.describes_disk);
  } else if (is_configured) {
    throw Error("nothing has been compiled in this build folder, so it records no dependencies",
                "Build it first.", {folder});
  }
}

std::map<std::string, std::string> sources_by_output(const std::string& folder, const Root& root) {
  std::map<std::string, std::string> names;
  if (!is_configured_build(folder)) return names;
  GraphBuilder builder(root);
  BuildReader reader(folder, builder, 0);
  reader.read_records({});
  for (const auto& [output, source] : reader.sources())
    names[output] = builder.file_name(builder.file_of(source));
  return names;
}

}  // namespace ripple
