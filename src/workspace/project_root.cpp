#include "src/workspace/project_root.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "analyzer/impact/selection.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/error.hpp"
#include "src/cli/config_file.hpp"
#include "src/system/environment.hpp"

namespace ripple {

namespace fs = std::filesystem;

namespace {

// The nearest folder at or above `folder` that holds `path`.
fs::path folder_holding(fs::path folder, const std::string& path) {
  while (!(path + '/').starts_with(folder.native() + '/') && folder.has_relative_path())
    folder = folder.parent_path();
  return folder;
}

std::vector<FileId> files_with_dependencies(const Graph& graph) {
  Flags is_dependent(graph.file_count());
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    for (const NodeId dependent : graph.dependents()[node]) {
      if (graph.file_of(dependent) != none) is_dependent[graph.file_of(dependent)] = 1;
    }
  }
  std::vector<FileId> files;
  for (FileId file = 0; file < graph.file_count(); ++file) {
    if (is_dependent[file]) files.push_back(file);
  }
  return files;
}

}  // namespace

std::string nearest_root(const std::string& working_folder) {
  for (fs::path folder = working_folder; folder.has_relative_path(); folder = folder.parent_path()) {
    if (is_there(folder / config_file_name)) return folder;
  }
  return working_folder;
}

Root root_at(const std::string& folder, const std::string& working_folder) {
  const std::string resolved = without_links(folder);
  std::vector<std::string> spellings{resolved};
  const std::string relative = fs::path(resolved).lexically_relative(working_folder);
  for (const std::string& other : {folder, joined_path(environment("PWD"), relative)}) {
    if (std::ranges::count(spellings, other) == 0 && without_links(other) == resolved)
      spellings.push_back(other);
  }
  return Root(spellings);
}

void refuse_partial_root(const Graph& graph, const std::string& home, const Root& root) {
  const fs::path shared = folder_holding(root.folder(), home);
  const bool is_in_build = graph.provenance().is_flat() && shared == home;
  if (!is_in_build && (shared == root.folder() || !shared.has_relative_path())) return;

  const Root wider({is_in_build ? "/" : shared.native()});
  const std::vector<FileId> compiled = files_with_dependencies(graph);
  std::vector<std::string> left_out;
  for (const FileId file : compiled) {
    if (is_under_root(graph.file_name(file))) continue;
    const std::string path = root.absolute(graph.file_name(file));
    const bool is_generated = home != shared && path.starts_with(home + '/');
    if (!is_generated && looks_like_project_file(wider.name_for(path))) left_out.push_back(path);
  }
  // A build among its own sources may well compile a few from elsewhere.
  if (left_out.size() <= (home == root.folder() ? compiled.size() / 2 : 0)) return;
  std::stable_partition(left_out.begin(), left_out.end(),
                        [&](const std::string& path) { return !path.starts_with(home + '/'); });
  throw Error(
      fmt::format("the working folder is only a part of the project: results would leave out {} and others",
                  left_out.front()),
      fmt::format("Give --root {}, or put a ripple.toml there. Use `--root .` to keep to this folder.",
                  folder_holding(shared, left_out.front()).native()));
}

}  // namespace ripple
