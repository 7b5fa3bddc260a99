// A compile step stands for its source file, which depends on everything else that the step read.
#include "analyzer/loaders/ecosystems/cxx/build_folder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

#include "analyzer/languages.hpp"
#include "analyzer/loaders/ecosystems/cxx/depfile.hpp"
#include "analyzer/loaders/ecosystems/cxx/edited_files.hpp"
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
    const std::string_view extension = extension_of(path_of(input));
    return is_c_family_source(extension) || extension.starts_with(".h");
  });
  return found == inputs.end() ? inputs.front() : *found;
}

// A depfile's rule for a compile step, and the folders that its paths start from.
struct PlacedRule {
  std::string output;
  std::string source;
  std::vector<std::string> inputs;
  std::vector<std::string> folders;
};

class BuildReader {
 public:
  BuildReader(const std::string& folder, GraphBuilder& builder, unsigned threads)
      : threads_(threads),
        folder_(without_links(fs::absolute(folder))),
        builder_(builder),
        paths_(builder.root()),
        working_folders_(builder.root().folder()),
        manifest_(cmake_manifest(folder_)) {}

  // Returns the files that it read, ninja's log first.
  std::vector<std::string> read_records(const std::string& folder,
                                        const std::optional<std::vector<std::string>>& depfiles) {
    const std::string ninja_log = (fs::path(folder) / ".ninja_deps").native();
    const bool has_log = is_there(ninja_log);
    if (has_log) read_ninja_log(ninja_log);
    std::vector<std::string> records;
    if (!has_log || manifest_.steps.empty())
      records = depfiles ? *depfiles : files_below(folder, depfile_endings);
    read_depfiles(records);
    if (has_log) records.insert(records.begin(), ninja_log);
    return records;
  }

  void add_what_records_lack() { add_unrecorded_inputs(manifest_, sources_, folder_, builder_); }

  [[nodiscard]] std::vector<std::string> caveats() const {
    std::vector<std::string> parts;
    if (manifest_.steps.size() > sources_.size()) {
      parts.push_back(fmt::format("{} of the build's {} compile steps have not run, so the graph lacks them",
                                  manifest_.steps.size() - sources_.size(), manifest_.steps.size()));
    }
    if (!lost_sources_.empty()) {
      parts.push_back(fmt::format(
          "the source {} was deleted or cannot be found ({} in all), so its depfile's names may be wrong",
          lost_sources_.front(), lost_sources_.size()));
    }
    return parts;
  }

  [[nodiscard]] const SourcesByOutput& sources() const { return sources_; }

 private:
  void read_ninja_log(const std::string& path) {
    const std::string bytes = read_bytes(path);
    const NinjaDeps log = parse_ninja_deps(bytes, path);
    std::vector<NodeId> nodes(log.paths.size(), none);
    std::string base = is_there(folder_ + "/build.ninja") ? folder_ : "";
    for (std::size_t output = 0; output < log.paths.size(); ++output) {
      const std::vector<std::uint32_t>& inputs = log.inputs[output];
      if (inputs.empty()) continue;
      const std::string_view source =
          log.paths[source_among(inputs, [&](std::uint32_t input) { return log.paths[input]; })];
      if (!is_wanted(log.paths[output], source, path)) continue;
      if (base.empty()) {
        const std::vector<std::string> found = folders_of({log.paths[output], source}, folder_);
        base = found.empty() ? folder_ : found.front();
      }
      const NodeId source_node = sources_[normal_path(log.paths[output])] = node_for(base, source);
      for (const std::uint32_t input : inputs) {
        if (nodes[input] == none) nodes[input] = node_for(base, log.paths[input]);
        builder_.add_dependency(source_node, nodes[input]);
      }
    }
  }

  void read_depfiles(std::span<const std::string> paths) {
    constexpr std::size_t batch = 1024;
    std::vector<std::string> folders{
        builder_.root().folder()};  // For a lost source, those of the step before.
    for (; !paths.empty(); paths = paths.subspan(std::min(batch, paths.size()))) {
      std::vector<std::vector<PlacedRule>> by_file(std::min(batch, paths.size()));
      parallel_for(by_file.size(), threads_,
                   [&](std::size_t index) { by_file[index] = rules_in(paths[index]); });
      for (std::vector<PlacedRule>& rules : by_file) {
        for (PlacedRule& rule : rules) {
          if (rule.folders.empty()) lost_sources_.push_back(rule.source);
          if (!rule.folders.empty()) folders = std::move(rule.folders);
          for (const std::string& base : folders) add_rule(base, rule);
        }
      }
    }
  }

  std::vector<PlacedRule> rules_in(const std::string& path) {
    std::vector<PlacedRule> placed;
    for (DepfileRule& rule : parse_depfile(read_text(path), path)) {
      const auto object = std::ranges::find_if(rule.targets, is_compiler_output);
      const std::string& output = object == rule.targets.end() ? rule.targets.front() : *object;
      const std::string source = source_among(rule.inputs, std::identity());
      if (!is_wanted(output, source, path)) continue;
      std::vector<std::string> folders =
          folders_of({output, source, rule.inputs}, joined_path(current_folder_, path + "/.."));
      placed.push_back({output, source, std::move(rule.inputs), std::move(folders)});
    }
    return placed;
  }

  void add_rule(const std::string& base, const PlacedRule& rule) {
    // Make can run in several folders, and each can have an `a.o`.
    const bool starts_here = base == folder_ || !manifest_.steps.empty();
    const NodeId source = sources_[joined_path(starts_here ? "" : base, rule.output)] =
        node_for(base, rule.source);
    for (const std::string& input : rule.inputs) builder_.add_dependency(source, node_for(base, input));
  }

  // Links and custom commands write such records too.
  [[nodiscard]] bool is_wanted(std::string_view output, std::string_view first_input,
                               const std::string& record) const {
    if (output.ends_with(".obj") && is_header(first_input)) {
      throw Error("this log does not name the source files, as with MSVC",
                  "Use `ripple extract includes compile_commands.json` instead.", {record});
    }
    if (!manifest_.steps.empty()) return manifest_.steps.contains(normal_path(output));
    return is_compiler_output(output) || is_c_family_source(first_input);
  }

  std::vector<std::string> folders_of(const WorkingFolders::Step& step, const std::string& record_folder) {
    if (!manifest_.steps.empty() && is_absolute(step.source)) return {folder_};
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
  std::vector<std::string> lost_sources_;
  std::string joined_;
  Interner spellings_;
  std::vector<NodeId> nodes_;  // By spelling.
};

}  // namespace

bool is_configured_build(const std::string& folder) {
  return is_there(folder + "/.ninja_deps") || is_there(folder + "/CMakeCache.txt") ||
         is_there(folder + "/build.ninja");
}

bool read_build_folder(const std::string& folder, const std::optional<std::vector<std::string>>& depfiles,
                       const LoadOptions& options, GraphBuilder& builder) {
  BuildReader reader(folder, builder, options.processes);
  const std::vector<std::string> records = reader.read_records(folder, depfiles);
  if (reader.sources().empty()) return false;
  reader.add_what_records_lack();
  std::vector<std::string> caveats = reader.caveats();
  if (options.notices_edits) {
    if (const auto edited = files_edited_after(records, builder, options.processes); !edited.empty()) {
      caveats.push_back(
          fmt::format("{} changed after the last build ({} in all), so the graph may be out of date",
                      edited.front(), edited.size()));
    }
  }
  builder.provenance().caveat = fmt::to_string(fmt::join(caveats, "; "));
  builder.provenance().format = records.front().ends_with(".ninja_deps") ? "ninja-deps" : "depfiles";
  return true;
}

std::map<std::string, std::string> sources_by_output(const std::string& folder, const Root& root) {
  std::map<std::string, std::string> names;
  if (!is_configured_build(folder)) return names;
  GraphBuilder builder(root);
  BuildReader reader(folder, builder, 0);
  reader.read_records(folder, std::nullopt);
  for (const auto& [output, source] : reader.sources()) names[output] = builder.file_name_of(source);
  return names;
}

}  // namespace ripple
