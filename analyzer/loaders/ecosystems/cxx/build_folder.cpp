// Finds the builds in a folder, reads each one's rules and records, and makes one graph of them.
#include "analyzer/loaders/ecosystems/cxx/build_folder.hpp"

#include <filesystem>
#include <set>

#include "analyzer/loaders/ecosystems/cxx/build_gaps.hpp"
#include "analyzer/loaders/ecosystems/cxx/build_rules.hpp"
#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/lists.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// Returns false if the folder has no rules that can be read.
bool add_rules(const std::string& folder, Build& build, unsigned threads) {
  const bool has_manifest = is_there(folder + "/build.ninja");
  if (has_manifest) add_ninja_rules(folder, build, threads);
  const bool has_makefiles = !has_manifest && is_there(folder + "/CMakeFiles/Makefile2");
  if (has_makefiles) add_cmake_make_rules(folder, build);
  return has_manifest || has_makefiles;
}

// CMake and Meson write a source of their own to precompile a header, or to compile several sources as one.
void resolve_wrappers(Build& build) {
  const Producers producers(build);
  for (BuildStep& step : build.steps) {
    if (step.action != Action::compile || !build.lies_in_private_folder(step.source) ||
        producers.first(step.source) != nullptr)
      continue;
    const std::string path = build.absolute(step.source);
    const std::string text = text_if_there(path);
    for (const std::string_view line : split(text, "\n")) {
      const std::size_t open = line.find_first_of("<\"");
      if (!line.starts_with("#include") || open == std::string_view::npos) continue;
      const std::string_view included = line.substr(open + 1, line.find_last_of(">\"") - open - 1);
      std::string folder(folder_part(path));
      for (const BuildFolder& each : build.folders) {
        if (!is_there(joined_path(folder, included))) folder = each.path;
      }
      if (!is_cxx_header(included)) step.members.push_back(build.id_of(folder, included));
    }
    if (step.members.empty()) step.action = Action::precompile;
  }
}

// An installed library is a copy of what an inner build made under the same name.
void add_installed_files(Build& build) {
  for (const BuildFolder& inner :
       std::span(build.folders).subspan(std::min<std::size_t>(build.folders.size(), 1))) {
    const std::string list = inner.path + "/install_manifest.txt";
    const std::string text = text_if_there(list);
    for (const std::string_view path : split(text, "\n")) {
      if (!path.empty()) build.installed.push_back(build.id_of(inner.path, path));
    }
  }
  if (build.installed.empty()) return;
  sort_unique(build.installed);
  std::map<std::string_view, std::vector<PathId>> made;
  for (const BuildStep& step : build.steps) {
    for (const PathId output : step.outputs) made[base_name(build.name(output))].push_back(output);
  }
  for (const PathId copy : build.installed) {
    std::vector<PathId> originals = made[base_name(build.name(copy))];
    std::erase(originals, copy);
    if (!originals.empty()) build.steps.push_back({Action::alias, {copy}, std::move(originals)});
  }
}

// Those of `found` that no rules account for: all of them, or those of a plain Makefile that a build runs.
std::vector<std::string> loose_depfiles(const std::vector<std::string>& found, Build& build) {
  std::vector<std::string> loose;
  std::ranges::copy_if(found, std::back_inserter(loose), [](const std::string& path) {
    return !is_one_of(base_name(path), "build.ninja CMakeCache.txt");
  });
  if (build.folders.empty()) return loose;
  std::erase_if(loose,
                [&](const std::string& path) { return build.lies_in_private_folder(build.id_of("", path)); });
  if (loose.empty()) return loose;
  std::set<std::string> ruled;
  for (const NamedDepfile& depfile : build.depfiles) ruled.emplace(folder_part(depfile.path));
  for (const BuildStep& step : build.steps) {
    if (step.runs_compiler()) ruled.emplace(folder_part(build.absolute(step.outputs.front())));
  }
  std::erase_if(loose,
                [&](const std::string& path) { return ruled.contains(std::string(folder_part(path))); });
  return loose;
}

class FolderReader {
 public:
  FolderReader(const std::string& folder, std::span<const std::string> found, const Root& root,
               unsigned threads)
      : folder_(normal_path(without_links(std::filesystem::absolute(folder)))),
        build_(root),
        disk_(root.folder()) {
    std::vector<std::string> paths;
    for (const std::string& path : found)
      paths.push_back(normal_path(folder_ + '/' + path.substr(folder.size())));
    const bool has_rules = add_rules(folder_, build_, threads);
    add_inner_builds(paths, has_rules, threads);
    read_named_depfiles(build_, threads);
    resolve_wrappers(build_);
    add_installed_files(build_);

    const std::vector<std::string> loose = loose_depfiles(paths, build_);
    const std::size_t ruled_steps = build_.steps.size();
    if (!has_rules && is_there(folder_ + "/.ninja_deps"))
      add_steps_of_log(folder_ + "/.ninja_deps", disk_, build_);
    evidence_ = add_steps_of_depfiles(loose, disk_, build_, threads);
    const bool has_loose_steps =
        std::ranges::any_of(std::span(build_.steps).subspan(ruled_steps), &BuildStep::runs_compiler);
    lacks_rules_ = !has_rules && (has_loose_steps || build_.folders.empty());
  }

  [[nodiscard]] const Build& build() const { return build_; }
  [[nodiscard]] Build release() && { return std::move(build_); }

  void translate(const LoadOptions& options, GraphBuilder& builder) {
    const std::optional<Makefiles> makefiles =
        lacks_rules_ ? std::optional(Makefiles(folder_, build_)) : std::nullopt;
    const Producers producers(build_);
    const StepsInGraph in_graph = add_steps(build_, producers, builder);
    add_steps_without_records(build_, in_graph, builder);
    if (makefiles) add_sources_without_records(evidence_, *makefiles, disk_, builder);
    if (options.describes_disk) add_stale_steps(build_, producers, in_graph, builder, options.processes);

    Metadata& metadata = builder.metadata();
    metadata.add_format(build_.has_deps_log ? "ninja-deps" : "depfiles");
    metadata.traits = {.is_flat = true, .knows_generators = !lacks_rules_, .is_located = true};
    const auto add_configuration = [&](const std::vector<PathId>& paths) {
      for (const PathId path : paths) metadata.configured_by.emplace_back(build_.name(path));
    };
    for (const BuildFolder& folder : build_.folders) add_configuration(folder.configured_by);
    if (makefiles) add_configuration(makefiles->included());
  }

 private:
  // Such as ExternalProject runs. Outside any other build, one that has never run is no part of the project.
  void add_inner_builds(const std::vector<std::string>& paths, bool is_in_build, unsigned threads) {
    std::set<std::string> folders;
    for (const std::string& path : paths) {
      if (!is_one_of(base_name(path), "build.ninja CMakeCache.txt")) continue;
      const std::string below = path.substr(folder_.size());
      if (!contains(below, "/CMakeFiles/") && !contains(below, "/meson-private/"))
        folders.insert(joined_path(path, ".."));
    }
    folders.erase(folder_);
    for (const std::string& folder : folders) {
      const std::size_t first = build_.steps.size();
      if (!add_rules(folder, build_, threads)) continue;
      const auto steps = std::span(build_.steps).subspan(first);
      if (std::ranges::any_of(steps, [&](const BuildStep& step) {
            return is_in_build ? step.runs_compiler() : build_.has_compiled(step);
          }))
        continue;
      build_.drop_steps_from(first);
      build_.folders.pop_back();
    }
  }

  std::string folder_;
  Build build_;
  WorkingFolders disk_;
  DepfileEvidence evidence_;
  bool lacks_rules_ = false;
};

}  // namespace

bool is_configured_build(const std::string& folder) {
  return is_there(folder + "/.ninja_deps") || is_there(folder + "/CMakeCache.txt") ||
         is_there(folder + "/build.ninja");
}

void read_build_folder(const std::string& folder, std::span<const std::string> found,
                       const LoadOptions& options, GraphBuilder& builder) {
  const bool is_configured = is_configured_build(folder);
  if (!is_configured && found.empty()) return;
  FolderReader reader(folder, found, builder.root(), options.processes);
  const Build& build = reader.build();
  if (std::ranges::any_of(build.steps, [&](const BuildStep& step) { return build.has_compiled(step); })) {
    reader.translate(options, builder);
  } else if (is_configured) {
    throw Error("nothing has been compiled in this build folder, so it records no dependencies",
                "Build it first.", {folder});
  }
}

Build configured_build(const std::string& folder, const Root& root, unsigned threads) {
  if (!is_there(folder + "/build.ninja") && !is_there(folder + "/CMakeFiles/Makefile2")) return Build(root);
  return FolderReader(folder, files_below(folder, {"/build.ninja", "/CMakeCache.txt"}), root, threads)
      .release();
}

SourcesByOutput::SourcesByOutput(const std::string& folder, const Root& root) {
  if (!is_configured_build(folder)) return;
  const FolderReader reader(folder, {}, root, 0);
  const Build& build = reader.build();
  for (const BuildStep& step : build.steps) {
    if (!step.runs_compiler()) continue;
    const TextId first = sources_.size();
    for (const PathId source : step.sources()) sources_.add(build.name(source));
    if (sources_.size() == first) sources_.add(build.name(step.outputs.front()));
    for (const PathId output : step.outputs) {
      const TextId id = outputs_.intern(build.name(output));
      ranges_.resize(outputs_.size());
      ranges_[id] = {first, sources_.size()};
    }
  }
}

std::vector<std::string_view> SourcesByOutput::of(std::string_view output) const {
  std::vector<std::string_view> names;
  if (const std::optional<TextId> id = outputs_.find(output)) {
    for (TextId source = ranges_[*id].first; source < ranges_[*id].second; ++source)
      names.push_back(sources_[source]);
  }
  return names;
}

}  // namespace ripple
