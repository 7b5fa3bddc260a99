#include "src/workspace/project_root.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/error.hpp"
#include "src/system/environment.hpp"

namespace ripple {

namespace fs = std::filesystem;

namespace {

// The nearest folder at or above `folder` that holds `path`.
fs::path folder_holding(fs::path folder, const std::string& path) {
  while (!lies_at_or_below(path, folder.native()) && folder.has_relative_path())
    folder = folder.parent_path();
  return folder;
}

std::vector<FileId> files_with_dependencies(const Graph& graph) {
  FileFlags is_dependent(graph.file_count());
  for (const NodeId node : graph.nodes()) {
    for (const NodeId dependent : graph.dependents()[node]) {
      if (graph.file_of(dependent) != none) is_dependent[graph.file_of(dependent)] = 1;
    }
  }
  std::vector<FileId> files;
  for (const FileId file : graph.files()) {
    if (is_dependent[file] && !graph.is_product(file)) files.push_back(file);
  }
  return files;
}

}  // namespace

std::optional<std::string> config_file_in(const std::string& folder) {
  const fs::path path = fs::path(folder) / "ripple.toml";
  return is_there(path) ? std::optional(path.lexically_proximate(fs::current_path()).native()) : std::nullopt;
}

std::string root_folder(const std::optional<std::string>& given) {
  if (given) return joined_path(fs::current_path().native(), *given);
  for (fs::path folder = fs::current_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (config_file_in(folder)) return folder;
  }
  return fs::current_path();
}

Root root_at(const std::string& folder) {
  const std::string resolved = without_links(folder);
  std::vector<std::string> spellings{resolved};
  const std::string relative = fs::path(resolved).lexically_relative(fs::current_path());
  for (const std::string& other : {folder, joined_path(environment("PWD"), relative)}) {
    if (std::ranges::count(spellings, other) == 0 && without_links(other) == resolved)
      spellings.push_back(other);
  }
  return Root(spellings);
}

void refuse_partial_root(const Graph& graph, const std::string& home, const Root& root) {
  const fs::path shared = folder_holding(root.folder(), home);
  const bool is_in_build = graph.traits().is_flat && shared == home;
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
