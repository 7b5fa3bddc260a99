#include "src/changes.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "analyzer/glob.hpp"
#include "analyzer/languages.hpp"
#include "analyzer/loaders/files.hpp"
#include "analyzer/text.hpp"
#include "src/disk_index.hpp"

namespace ripple {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view build_files =
    "CMakeLists.txt CMakePresets.json Makefile makefile GNUmakefile Makefile.am Makefile.in configure.ac "
    "build.ninja "
    "meson.build meson.options meson_options.txt BUILD BUILD.bazel WORKSPACE WORKSPACE.bazel MODULE.bazel "
    ".bazelrc "
    "BUILD.gn conanfile.py conanfile.txt vcpkg.json shard.yml shard.override.yml package.json "
    "package-lock.json "
    "npm-shrinkwrap.json pnpm-lock.yaml bun.lockb tsconfig.json mix.exs Cargo.toml go.mod go.sum pom.xml "
    "build.gradle "
    "build.gradle.kts settings.gradle settings.gradle.kts pyproject.toml setup.py requirements.txt *.lock";

// A build can include these from anywhere in its repository.
constexpr std::string_view shared_build_files = "*.cmake *.mk *.bzl *.gni tsconfig[.-]*.json";

class Resolver {
 public:
  Resolver(const Workspace& workspace, const Project& project, bool has_base)
      : workspace_(workspace),
        project_(project),
        has_base_(has_base),
        disk_(project.graph, workspace.root()) {
    if (const auto& chosen = workspace.settings().invalidate_all) {
      for (const std::string& pattern : *chosen) invalidators_.emplace_back(pattern);
    } else {
      for (const std::string_view name : split(shared_build_files, " "))
        invalidators_.emplace_back(fmt::format("**/{}", name));
      for (const std::string_view name : split(build_files, " "))
        local_invalidators_.emplace_back(fmt::format("**/{}", name));
    }
  }

  void add_typed(const std::string& typed) {
    const std::optional<FileId> file = workspace_.find_file(graph(), typed);
    std::string path =
        file ? root().absolute(graph().file_name(*file)) : joined_path(fs::current_path().native(), typed);
    if (!file && !is_there(path) && is_there(root().absolute(typed))) path = root().absolute(typed);
    const bool is_missing = !file && !is_there(path);
    // A name that git once had is a deleted file, not a slip.
    const std::optional<Repository> repository =
        is_missing ? Repository::find(root().absolute(".")) : std::nullopt;
    const bool deleted = repository && repository->once_had(path);
    if (!add({path, deleted}, file) && is_missing && !deleted) throw workspace_.not_in_graph(graph(), typed);
  }

  // Returns whether the path means anything to the graph.
  bool add(const ChangedPath& change, std::optional<FileId> known = std::nullopt) {
    const std::string path = normal_path(change.path);
    const std::string name = workspace_.name_from_root(path);
    std::vector<FileId> files = files_at(path, name);
    if (known) files.push_back(*known);
    result_.files.insert(result_.files.end(), files.begin(), files.end());
    for (const FileId file : files) disk_.exists[file] = disk_.exists[file] || change.deleted;

    const bool invalidates = is_invalidator(name);
    if (invalidates && !result_.everything) result_.everything = {name, Everything::configuration};
    if (!files.empty() || invalidates) return true;
    result_.not_in_graph.push_back(name);
    if (change.deleted && !has_base_ && !result_.everything && concerns_graph(name) && is_source(name)) {
      result_.everything = {name, Everything::deleted_source};
    }
    return false;
  }

  // With a wrong root no change matches, and the answer would be an empty list.
  void require_right_root() const {
    std::size_t files = 0;
    std::size_t found = 0;
    FileId missing = none;
    for (FileId file = 0; file < graph().file_count(); ++file) {
      if (!project_.selection.in_project[file]) continue;
      ++files;
      found += disk_.exists[file];
      if (!disk_.exists[file] && missing == none) missing = file;
    }
    const bool suspicious =
        result_.files.empty() &&
        std::ranges::any_of(result_.not_in_graph, [&](const std::string& name) { return is_source(name); });
    if (missing == none || (found > 0 && (found * 2 >= files || !suspicious))) return;
    throw Error(fmt::format("the graph's project files, such as {}, are not under the root {}",
                            graph().file_name(missing), root().absolute(".")),
                "Give the folder that the graph's names start from with --root. If they are targets or "
                "classes and not paths, name the changed ones yourself.");
  }

  ChangeSet& result() { return result_; }

 private:
  [[nodiscard]] const Graph& graph() const { return project_.graph; }
  [[nodiscard]] const Root& root() const { return workspace_.root(); }

  // A path can be a file, a folder (a submodule, or a link to one), or what a link in the graph leads to.
  [[nodiscard]] std::vector<FileId> files_at(const std::string& path, const std::string& name) const {
    std::error_code ignored;
    const std::string resolved = fs::weakly_canonical(path, ignored);
    std::vector<FileId> files;
    for (const std::string& spelling :
         std::set{name, path, root().name_for(resolved), workspace_.name_from_root(resolved)}) {
      if (const auto file = graph().find_file(spelling)) files.push_back(*file);
      const auto [first, last] = graph().files_starting_with(spelling == "." ? "" : spelling + '/');
      for (FileId file = first; file < last; ++file) files.push_back(file);
    }
    for (auto link = disk_.by_link_target.lower_bound(resolved);
         link != disk_.by_link_target.end() && link->first.starts_with(resolved); ++link) {
      if (link->first.size() == resolved.size() || link->first[resolved.size()] == '/')
        files.push_back(link->second);
    }
    return files;
  }

  // In a large repository, a neighbouring project's files are none of this graph's business.
  [[nodiscard]] bool concerns_graph(const std::string& name) const {
    if (is_under_root(name)) return true;
    const std::string folder = name.substr(0, name.rfind('/') + 1);
    const auto has_files = [&](const std::string& prefix) {
      const auto [first, last] = graph().files_starting_with(prefix);
      return first != last;
    };
    return folder.ends_with("../") || has_files(folder) || has_files(root().absolute(folder) + '/');
  }

  [[nodiscard]] bool is_invalidator(const std::string& name) const {
    const auto matches = [&](const Glob& glob) { return glob.matches(name); };
    return std::ranges::any_of(invalidators_, matches) ||
           (std::ranges::any_of(local_invalidators_, matches) && concerns_graph(name));
  }

  [[nodiscard]] bool is_source(std::string_view name) const {
    if (!extensions_) {
      extensions_.emplace();
      for (FileId file = 0; file < graph().file_count(); ++file)
        extensions_->insert(extension_of(graph().file_name(file)));
      extensions_->erase("");
    }
    return extensions_->contains(extension_of(name));
  }

  const Workspace& workspace_;
  const Project& project_;
  bool has_base_;
  DiskIndex disk_;
  std::vector<Glob> invalidators_;
  std::vector<Glob> local_invalidators_;
  mutable std::optional<std::set<std::string_view>> extensions_;
  ChangeSet result_;
};

template <typename Value>
void sort_unique(std::vector<Value>& values) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

}  // namespace

ChangeSet resolve_changes(const Workspace& workspace, const Project& project, const Texts& typed,
                          const std::optional<std::vector<ChangedPath>>& from_git, bool has_base) {
  Resolver resolver(workspace, project, has_base);
  for (const std::string& name : typed) resolver.add_typed(name);
  if (from_git) {
    for (const ChangedPath& change : *from_git) resolver.add(change);
  }
  ChangeSet& changes = resolver.result();
  if (from_git || (changes.files.empty() && !changes.not_in_graph.empty())) resolver.require_right_root();
  sort_unique(changes.files);
  sort_unique(changes.not_in_graph);
  return std::move(changes);
}

}  // namespace ripple
