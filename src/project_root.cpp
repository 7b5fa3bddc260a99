#include "src/project_root.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "analyzer/error.hpp"
#include "analyzer/loaders/files.hpp"
#include "analyzer/selection.hpp"
#include "src/config_file.hpp"
#include "src/environment.hpp"

namespace ripple {

namespace fs = std::filesystem;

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
  fs::path shared = root.folder();
  while (!(home + '/').starts_with(shared.native() + '/') && shared.has_relative_path())
    shared = shared.parent_path();
  if (shared == root.folder() || !shared.has_relative_path()) return;

  const Root wider({shared});
  Flags is_compiled(graph.file_count());
  for (const Arc arc : graph.dependents().arcs()) {
    if (graph.file_of(arc.to) != none) is_compiled[graph.file_of(arc.to)] = 1;
  }
  for (FileId file = 0; file < graph.file_count(); ++file) {
    if (!is_compiled[file] || is_under_root(graph.file_name(file))) continue;
    const std::string path = root.absolute(graph.file_name(file));
    const std::string name = wider.name_for(path);
    const bool is_generated = home != shared && path.starts_with(home + '/');
    if (is_generated || !looks_like_project_file(name)) continue;
    throw Error(
        fmt::format("the working folder is only a part of the project: results would leave out {} and others",
                    name),
        fmt::format("Give --root {}, or put a ripple.toml there. To keep to this folder, give --root .",
                    shared.native()));
  }
}

}  // namespace ripple
