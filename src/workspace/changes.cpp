#include "src/workspace/changes.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "analyzer/impact/declared_inputs.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/load_graph.hpp"
#include "analyzer/model/suggestions.hpp"
#include "analyzer/support/lists.hpp"
#include "src/workspace/configuration_files.hpp"
#include "src/workspace/file_lookup.hpp"
#include "src/workspace/unknown_files.hpp"

namespace ripple {
namespace {

class Resolver {
 public:
  Resolver(const Workspace& workspace, const FollowedGraph& followed)
      : workspace_(workspace),
        root_(workspace.root()),
        graph_(followed.graph()),
        has_base_(followed.comparison().has_value()),
        lookup_(graph_, root_),
        configuration_(workspace.settings().invalidate_all, graph_.metadata()),
        was_deleted_(graph_.file_count()) {}

  void add_typed(const std::string& typed) {
    if (const std::optional<FileId> file = lookup_.find_typed(typed)) {
      add({root_.absolute(graph_.file_name(*file))}, file);
      return;
    }
    Texts places{joined_path(std::filesystem::current_path().native(), typed), root_.absolute(typed)};
    if (std::ranges::none_of(places, is_there) && repository())
      places.push_back(joined_path(repository()->top(), typed));  // As git prints it.
    auto found = std::ranges::find_if(places, is_there);
    const bool is_missing = found == places.end();
    // A name that git once had is a deleted file, not a slip.
    if (is_missing && repository())
      found =
          std::ranges::find_if(places, [&](const std::string& path) { return repository()->once_had(path); });
    const bool is_real = found != places.end();
    if (!add({is_real ? *found : places.front(), is_missing && is_real}) && !is_real)
      throw lookup_.not_in_graph(typed);
  }

  // Returns whether the path means anything to the graph.
  bool add(const ChangedPath& change, std::optional<FileId> known = std::nullopt) {
    const std::string path = normal_path(change.path);
    const std::string name = root_.relative_name_for(path);
    std::vector<FileId> files = lookup_.changed_with(path);
    if (known) files.push_back(*known);
    for (const FileId file : files) {
      changes_.files.emplace_back(graph_.file_name(file));
      was_deleted_[file] = was_deleted_[file] || change.deleted;
    }

    if (configuration_.is_local(name) && add_package_of(name)) return true;
    const bool invalidates = configuration_.contain(name, concerns_graph(name), !files.empty());
    if (invalidates && !changes_.everything) changes_.everything = {name, Everything::configuration};
    if (!files.empty() || invalidates) return true;
    changes_.not_in_graph.push_back(name);
    if (!concerns_graph(name)) return false;
    if (!change.deleted) existing_.push_back(name);
    if (change.deleted && !has_base_ && !changes_.everything && unknown().is_source(name))
      changes_.everything = {name, Everything::deleted_source};
    return false;
  }

  ResolvedChanges finish(bool asked_git) && {
    sort_unique(changes_.not_in_graph);
    // A graph from a system that ignores letter case may spell a file otherwise than the disk does.
    for (const std::optional<FileId> twin : files_in_other_case(graph_, changes_.not_in_graph)) {
      if (!twin || lookup_.is_on_disk(*twin)) continue;
      changes_.files.emplace_back(graph_.file_name(*twin));
      was_deleted_[*twin] = 1;
    }
    if (asked_git || (changes_.files.empty() && !changes_.not_in_graph.empty())) require_right_root();
    sort_unique(changes_.files);
    std::vector<Gap> gaps = existing_.empty() ? std::vector<Gap>() : unknown().gaps_for(existing_);
    gaps.insert(gaps.end(), packages_.begin(), packages_.end());
    for (const Gap& gap : graph_.gaps()) {
      if (gap.kind != GapKind::unseen_inputs) continue;
      const auto read = std::ranges::find_if_not(changes_.not_in_graph, [&](const std::string& name) {
        return looks_like_graph(root_.absolute(name));
      });
      if (read != changes_.not_in_graph.end())
        gaps.push_back({GapKind::generated, "may read " + *read, "", gap.files});
    }
    return {std::move(changes_), std::move(gaps)};
  }

 private:
  // A gap, since no fingerprint shows that the files are now compiled otherwise.
  bool add_package_of(const std::string& settings) {
    Gap gap{GapKind::edited, "compiled under " + settings + ", which changed", ""};
    for (const FileId file : graph_.files_starting_with(folder_part(settings)))
      gap.files.emplace_back(graph_.file_name(file));
    if (!gap.files.empty()) packages_.push_back(gap);
    return !gap.files.empty();
  }

  const UnknownFiles& unknown() {
    return unknown_ ? *unknown_ : unknown_.emplace(graph_, root_, workspace_.settings().jobs.value_or(0));
  }

  const std::optional<Repository>& repository() {
    if (!std::exchange(sought_repository_, true)) repository_ = Repository::find(root_.folder());
    return repository_;
  }

  // With a wrong root no change matches, and the answer would be an empty list.
  void require_right_root() {
    const Selection selection = select_files(graph_, workspace_.selection_rules());
    std::size_t files = 0;
    std::size_t found = 0;
    FileId missing = none;
    for (const FileId file : graph_.files()) {
      if (!selection.in_project[file]) continue;
      ++files;
      if (lookup_.is_on_disk(file) || was_deleted_[file]) {
        ++found;
      } else if (missing == none) {
        missing = file;
      }
    }
    const bool suspicious =
        changes_.files.empty() && std::ranges::any_of(changes_.not_in_graph, [&](const std::string& name) {
          return unknown().is_source(name);
        });
    if (missing == none || (found > 0 && (found * 2 >= files || !suspicious))) return;
    throw Error(fmt::format("the graph's project files, such as {}, are not under the root {}",
                            graph_.file_name(missing), root_.folder()),
                "Give the folder that the graph's names start from with --root. If they are targets or "
                "classes and not paths, name the changed ones yourself.");
  }

  // In a large repository, a neighbouring project's files are none of this graph's business.
  [[nodiscard]] bool concerns_graph(const std::string& name) const {
    if (is_under_root(name)) return true;
    const std::string folder(folder_part(name));
    return folder.ends_with("../") || !graph_.files_starting_with(folder).empty() ||
           !graph_.files_starting_with(root_.absolute(folder) + '/').empty();
  }

  const Workspace& workspace_;
  const Root& root_;
  const Graph& graph_;
  bool has_base_;
  FileLookup lookup_;
  ConfigurationFiles configuration_;
  FileFlags was_deleted_;
  std::optional<UnknownFiles> unknown_;
  bool sought_repository_ = false;
  std::optional<Repository> repository_;
  std::vector<Gap> packages_;
  Texts existing_;  // Changed, near the graph's files, and not among them.
  ChangeSet changes_;
};

}  // namespace

FollowedGraph with_inputs(const Workspace& workspace, const FollowedGraph& followed, const Texts& typed,
                          const std::optional<std::vector<ChangedPath>>& from_git) {
  const Root& root = workspace.root();
  std::vector<DeclaredInput> declared;
  for (const auto& [readers, inputs] : workspace.settings().inputs) declared.push_back({readers, inputs});
  if (declared.empty()) return followed;
  Texts changed;
  for (const ChangedPath& change : from_git.value_or(std::vector<ChangedPath>()))
    changed.push_back(root.relative_name_for(change.path));
  for (const std::string& name : typed) {
    const std::string here = joined_path(std::filesystem::current_path().native(), name);
    const std::string path = is_there(here) ? here : root.absolute(normal_path(name));
    for (const std::string& file :
         is_folder(path) ? files_below(path, [](std::string_view) { return true; }) : Texts{path})
      changed.push_back(root.relative_name_for(file));
  }
  return followed.changed([&](const Graph& graph) { return with_declared_inputs(graph, declared, changed); },
                          true);
}

ResolvedChanges resolve_changes(const Workspace& workspace, const FollowedGraph& followed, const Texts& typed,
                                const std::optional<std::vector<ChangedPath>>& from_git) {
  Resolver resolver(workspace, followed);
  for (const std::string& name : typed) resolver.add_typed(name);
  if (from_git) {
    for (const ChangedPath& change : *from_git) resolver.add(change);
  }
  return std::move(resolver).finish(from_git.has_value());
}

}  // namespace ripple
