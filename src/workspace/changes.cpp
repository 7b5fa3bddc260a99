#include "src/workspace/changes.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "analyzer/languages.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/lists.hpp"
#include "src/workspace/build_files.hpp"
#include "src/workspace/file_lookup.hpp"

namespace ripple {
namespace {

namespace fs = std::filesystem;

class Resolver {
 public:
  Resolver(const Workspace& workspace, const Project& project, bool has_base)
      : root_(workspace.root()),
        project_(project),
        has_base_(has_base),
        lookup_(project.graph, root_),
        build_files_(workspace.settings().invalidate_all, project.graph.provenance().configuration),
        was_deleted_(project.graph.file_count()) {}

  void add_typed(const std::string& typed) {
    const std::optional<FileId> file = lookup_.find_typed(typed);
    std::string path =
        file ? root_.absolute(graph().file_name(*file)) : joined_path(fs::current_path().native(), typed);
    if (!file && !is_there(path) && is_there(root_.absolute(typed))) path = root_.absolute(typed);
    const bool is_missing = !file && !is_there(path);
    // A name that git once had is a deleted file, not a slip.
    const std::optional<Repository> repository = is_missing ? Repository::find(root_.folder()) : std::nullopt;
    const bool deleted = repository && repository->once_had(path);
    if (!add({path, deleted}, file) && is_missing && !deleted) throw lookup_.not_in_graph(typed);
  }

  // Returns whether the path means anything to the graph.
  bool add(const ChangedPath& change, std::optional<FileId> known = std::nullopt) {
    const std::string path = normal_path(change.path);
    const std::string name = root_.relative_name_for(path);
    std::vector<FileId> files = lookup_.changed_with(path);
    if (known) files.push_back(*known);
    result_.files.insert(result_.files.end(), files.begin(), files.end());
    for (const FileId file : files) was_deleted_[file] = was_deleted_[file] || change.deleted;

    const bool invalidates = build_files_.contain(name, concerns_graph(name), !files.empty());
    if (invalidates && !result_.everything) result_.everything = {name, Everything::configuration};
    if (!files.empty() || invalidates) return true;
    result_.not_in_graph.push_back(name);
    result_.lacks_a_source =
        result_.lacks_a_source || (!change.deleted && is_under_root(name) && is_source(name));
    if (change.deleted && !has_base_ && !result_.everything && concerns_graph(name) && is_source(name)) {
      result_.everything = {name, Everything::deleted_source};
    }
    return false;
  }

  // With a wrong root no change matches, and the answer would be an empty list.
  void require_right_root() {
    std::size_t files = 0;
    std::size_t found = 0;
    FileId missing = none;
    for (FileId file = 0; file < graph().file_count(); ++file) {
      if (!project_.selection.in_project[file]) continue;
      ++files;
      if (lookup_.is_on_disk(file) || was_deleted_[file]) {
        ++found;
      } else if (missing == none) {
        missing = file;
      }
    }
    const bool suspicious =
        result_.files.empty() &&
        std::ranges::any_of(result_.not_in_graph, [&](const std::string& name) { return is_source(name); });
    if (missing == none || (found > 0 && (found * 2 >= files || !suspicious))) return;
    throw Error(fmt::format("the graph's project files, such as {}, are not under the root {}",
                            graph().file_name(missing), root_.folder()),
                "Give the folder that the graph's names start from with --root. If they are targets or "
                "classes and not paths, name the changed ones yourself.");
  }

  ChangeSet& result() { return result_; }

 private:
  [[nodiscard]] const Graph& graph() const { return project_.graph; }

  // In a large repository, a neighbouring project's files are none of this graph's business.
  [[nodiscard]] bool concerns_graph(const std::string& name) const {
    if (is_under_root(name)) return true;
    const std::string folder(folder_part(name));
    const auto has_files = [&](const std::string& prefix) {
      const auto [first, last] = graph().files_starting_with(prefix);
      return first != last;
    };
    return folder.ends_with("../") || has_files(folder) || has_files(root_.absolute(folder) + '/');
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

  const Root& root_;
  const Project& project_;
  bool has_base_;
  FileLookup lookup_;
  BuildFiles build_files_;
  Flags was_deleted_;
  mutable std::optional<std::set<std::string_view>> extensions_;
  ChangeSet result_;
};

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
