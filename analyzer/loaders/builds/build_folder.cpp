// A compile step stands for its source file, which depends on everything else that the step read.
#include "analyzer/loaders/builds/build_folder.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "analyzer/error.hpp"
#include "analyzer/languages.hpp"
#include "analyzer/loaders/builds/cmake_manifest.hpp"
#include "analyzer/loaders/builds/depfile.hpp"
#include "analyzer/loaders/builds/ninja_deps.hpp"
#include "analyzer/loaders/disk_paths.hpp"
#include "analyzer/loaders/files.hpp"
#include "analyzer/parallel.hpp"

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

class BuildReader {
 public:
  BuildReader(const std::string& folder, GraphBuilder& builder, unsigned threads)
      : threads_(threads),
        folder_(fs::weakly_canonical(fs::absolute(folder))),
        builder_(builder),
        paths_(builder.root()),
        manifest_(cmake_compile_steps(folder_)) {}

  void read_ninja_log(const std::string& path) {
    const std::string bytes = read_bytes(path);
    const NinjaDeps log = parse_ninja_deps(bytes, path);
    std::vector<NodeId> nodes(log.paths.size(), none);
    std::string base = is_there(folder_ + "/build.ninja") ? folder_ : "";
    for (std::size_t output = 0; output < log.paths.size(); ++output) {
      const std::vector<std::uint32_t>& inputs = log.inputs[output];
      if (inputs.empty()) continue;
      const std::uint32_t source =
          source_among(inputs, [&](std::uint32_t input) { return log.paths[input]; });
      if (!is_wanted(log.paths[output], log.paths[source], path)) continue;
      if (base.empty())
        base = working_folder(folder_, log.paths[output], log.paths[source]).value_or(folder_);
      const NodeId source_node = node_for(base, log.paths[source]);
      for (const std::uint32_t input : inputs) {
        if (nodes[input] == none) nodes[input] = node_for(base, log.paths[input]);
        builder_.add_dependency(source_node, nodes[input]);
      }
      add_step(log.paths[output], source_node);
    }
  }

  void read_depfiles(std::span<const std::string> paths) {
    constexpr std::size_t batch = 1024;
    for (; !paths.empty(); paths = paths.subspan(std::min(batch, paths.size()))) {
      std::vector<std::vector<DepfileRule>> rules(std::min(batch, paths.size()));
      parallel_for(rules.size(), threads_, [&](std::size_t index) {
        rules[index] = parse_depfile(read_text(paths[index]), paths[index]);
      });
      for (std::size_t index = 0; index < rules.size(); ++index) add_rules(paths[index], rules[index]);
    }
  }

  void add_rules(const std::string& path, const std::vector<DepfileRule>& rules) {
    for (const DepfileRule& rule : rules) {
      const auto object = std::ranges::find_if(rule.targets, is_compiler_output);
      const std::string& output = object == rule.targets.end() ? rule.targets.front() : *object;
      const std::string& input_source = source_among(rule.inputs, std::identity());
      if (!is_wanted(output, input_source, path)) continue;
      // Most steps ran in the same folder as the one before, and two looks confirm that.
      if (base_.empty() || !leads_to_files(base_, output, input_source)) {
        const std::optional<std::string> found =
            working_folder(fs::absolute(path).parent_path(), output, input_source);
        if (!found) lost_sources_.push_back(input_source);
        base_ = found.value_or(base_.empty() ? builder_.root().absolute(".") : base_);
      }
      const NodeId source = node_for(base_, input_source);
      for (const std::string& input : rule.inputs) builder_.add_dependency(source, node_for(base_, input));
      add_step(output, source);
    }
  }

  // gcc does not list what it took from a precompiled header. Outside CMake, any step may have used any.
  void finish() {
    std::vector<std::string> all_headers;
    for (const auto& [output, source] : sources_) {
      if (is_precompiled_header(output)) all_headers.push_back(output);
    }
    std::size_t unbuilt = manifest_.size();
    for (const auto& [output, source] : sources_) {
      const auto step = manifest_.find(output);
      if (step != manifest_.end()) --unbuilt;
      if (is_precompiled_header(output)) continue;
      for (const std::string& header : step == manifest_.end() ? all_headers : step->second) {
        if (const auto made = sources_.find(header); made != sources_.end())
          builder_.add_dependency(source, made->second);
      }
    }
    if (!lost_sources_.empty()) {
      builder_.provenance().caveat = fmt::format(
          "the sources of {} depfiles, such as {}, were deleted or were compiled from a folder that Ripple "
          "cannot tell; "
          "their names may be wrong",
          lost_sources_.size(), lost_sources_.front());
    }
    if (unbuilt > 0) {
      builder_.provenance().caveat =
          fmt::format("{} of the build's {} compile steps have not run, so the graph lacks them", unbuilt,
                      manifest_.size());
    }
  }

  // Returns whether there was a log of ninja's.
  bool read_records(const std::string& folder) {
    const std::string ninja_log = (fs::path(folder) / ".ninja_deps").native();
    const bool has_log = is_there(ninja_log);
    if (has_log) read_ninja_log(ninja_log);
    if (!has_log || manifest_.empty()) read_depfiles(files_below(folder, {".d", ".Po", ".Plo"}));
    return has_log;
  }

  [[nodiscard]] const std::map<std::string, NodeId>& sources() const { return sources_; }

 private:
  // Links and custom commands write such records too.
  [[nodiscard]] bool is_wanted(std::string_view output, std::string_view first_input,
                               const std::string& record) const {
    if (output.ends_with(".obj") && is_header(first_input)) {
      throw Error("this log does not name the source files, as with MSVC",
                  "Use `ripple extract includes compile_commands.json` instead.", {record});
    }
    if (!manifest_.empty()) return manifest_.contains(normal_path(output));
    return is_compiler_output(output) || is_c_family_source(first_input);
  }

  static bool leads_to_files(const std::string& folder, std::string_view output, std::string_view source) {
    return is_there(joined_path(folder, source)) && is_there(joined_path(folder, output));
  }

  // A record does not say where the compiler ran. It is the nearest folder from which its paths lead to
  // files.
  [[nodiscard]] std::optional<std::string> working_folder(const fs::path& record_folder,
                                                          std::string_view output,
                                                          std::string_view source) const {
    if (!manifest_.empty() && is_absolute(source)) return folder_;
    std::vector<std::string> candidates;
    for (fs::path folder = record_folder; folder.has_relative_path(); folder = folder.parent_path())
      candidates.push_back(folder);
    candidates.push_back(builder_.root().absolute("."));
    for (const std::string_view required : {output, source}) {
      for (const std::string& folder : candidates) {
        if (leads_to_files(folder, required, source)) return folder;
      }
    }
    return std::nullopt;
  }

  NodeId node_for(const std::string& base, std::string_view path) {
    const TextId spelling = is_absolute(path)
                                ? spellings_.intern(path)
                                : spellings_.intern(joined_.assign(base).append("/").append(path));
    if (spelling == nodes_.size())
      nodes_.push_back(builder_.whole_file(builder_.add_file(paths_.name_for(spellings_[spelling]))));
    return nodes_[spelling];
  }

  void add_step(std::string_view output, NodeId source) { sources_[normal_path(output)] = source; }

  unsigned threads_;
  std::string folder_;
  GraphBuilder& builder_;
  DiskPaths paths_;
  CompileSteps manifest_;
  std::map<std::string, NodeId> sources_;  // By output.
  std::string base_;                       // Where the last depfile's compiler ran.
  std::vector<std::string> lost_sources_;
  std::string joined_;
  Interner spellings_;
  std::vector<NodeId> nodes_;  // By spelling.
};

}  // namespace

bool read_build_folder(const std::string& folder, GraphBuilder& builder, unsigned threads) {
  BuildReader reader(folder, builder, threads);
  const bool has_log = reader.read_records(folder);
  if (reader.sources().empty()) {
    if (!has_log && !is_there(folder + "/CMakeCache.txt") && !is_there(folder + "/build.ninja")) return false;
    throw Error("nothing has been compiled in this build folder, so it records no dependencies",
                "Build it first.", {folder});
  }
  reader.finish();
  builder.provenance().format = has_log ? "ninja-deps" : "depfiles";
  return true;
}

std::map<std::string, std::string> sources_by_output(const std::string& folder, const Root& root) {
  std::map<std::string, std::string> names;
  if (!is_there(folder + "/.ninja_deps") && !is_there(folder + "/CMakeCache.txt")) return names;
  GraphBuilder builder(root);
  BuildReader reader(folder, builder, 0);
  reader.read_records(folder);
  for (const auto& [output, source] : reader.sources()) names[output] = builder.file_name_of(source);
  return names;
}

}  // namespace ripple
