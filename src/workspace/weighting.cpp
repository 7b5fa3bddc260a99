#include "src/workspace/weighting.hpp"

#include <fmt/format.h>

#include "analyzer/impact/costs.hpp"
#include "analyzer/loaders/profiles/profile_file.hpp"
#include "src/system/git.hpp"
#include "src/workspace/file_lookup.hpp"

namespace ripple {
namespace {

void apply_profile(Project& project, const Workspace& workspace, const std::string& path) {
  const Profile profile = load_profile(path);
  ByFile<std::optional<Weight>> measured(project.graph.file_count());
  const FileLookup lookup(project.graph, workspace.root());
  bool matched = false;
  for (const auto& [name, cost] : profile) {
    const std::optional<FileId> file = lookup.find(name);
    if (file) measured[*file] = cost;
    matched = matched || file;
  }
  if (!matched) {
    const std::string example = profile.empty() || measured.empty()
                                    ? ""
                                    : fmt::format("It has {}, and the graph has {}. ", profile.begin()->first,
                                                  project.graph.file_name(0));
    throw Error("the profile matches no file in the graph",
                example + "Make it with the same root as the graph.", {path});
  }
  apply_costs(project, measured);
}

History history_of(const Graph& graph, const Workspace& workspace, std::uint32_t most_commits) {
  const RecentChanges recent =
      Repository::needed_for("--history", workspace.root().folder()).recent_changes(most_commits);
  History history{recent.commits, ByFile<Weight>(graph.file_count())};
  FileLookup lookup(graph, workspace.root());
  for (const auto& [path, count] : recent.by_path) {
    for (const FileId file : lookup.changed_with(path))
      history.changes[file] = std::max<Weight>(history.changes[file], count);
  }
  if (std::ranges::count(history.changes, 0U) == std::ssize(history.changes)) {
    throw Error(fmt::format("none of the last {} commits changed a file in the graph", recent.commits),
                "Give --history a larger number, or check --root.");
  }
  return history;
}

}  // namespace

Project weighted(Project project, const Workspace& workspace, const WeightingSettings& settings) {
  if (settings.profile) apply_profile(project, workspace, *settings.profile);
  if (settings.history) project.history = history_of(project.graph, workspace, *settings.history);
  return project;
}

}  // namespace ripple
