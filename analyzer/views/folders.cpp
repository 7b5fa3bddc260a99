#include "analyzer/views/folders.hpp"

#include <algorithm>

namespace ripple {

FolderTree folder_tree(const Project& project) {
  const Graph& graph = project.graph;
  FolderTree tree{{{"", none}}, ByFile<std::uint32_t>(graph.file_count(), none)};
  std::uint32_t current = 0;
  // Equal counts rank by name, which keeps the files of a folder together.
  for (const FileCount& row : rank_files(project, ByFile<Weight>(graph.file_count()))) {
    const std::string_view name = graph.file_name(row.file);
    while (!name.starts_with(tree.folders[current].path)) current = tree.folders[current].parent;
    for (std::size_t slash = 0;
         (slash = name.find('/', tree.folders[current].path.size())) != std::string_view::npos;) {
      tree.folders.push_back({name.substr(0, slash + 1), current});
      current = static_cast<std::uint32_t>(tree.folders.size() - 1);
    }
    tree.folder_of[row.file] = current;
  }
  return tree;
}

void Tally::add(const Tally& other) {
  files += other.files;
  changes += other.changes;
  total += other.total;
  if (other.worst.count > worst.count || (other.worst.count == worst.count && other.worst.file < worst.file))
    worst = other.worst;
}

FolderCosts folder_costs(const Project& project, const FolderTree& tree, const ByFile<Weight>& counts) {
  FolderCosts costs{std::vector<Tally>(tree.folders.size()), {}, {}};
  const ByFile<Weight> changes = project.importance();
  for (const FileId file : project.graph.files()) {
    const Weight total = changes[file] * counts[file];
    if (tree.folder_of[file] != none)
      costs.direct[tree.folder_of[file]].add({1, changes[file], total, {file, total}});
  }
  costs.nested = costs.direct;
  for (std::size_t folder = tree.folders.size() - 1; folder > 0; --folder)
    costs.nested[tree.folders[folder].parent].add(costs.nested[folder]);
  for (std::uint32_t folder = 0; folder < tree.folders.size(); ++folder) {
    if (costs.direct[folder].files > 0) costs.ranked.push_back(folder);
  }
  std::ranges::stable_sort(costs.ranked, std::greater<>(),
                           [&](std::uint32_t folder) { return costs.direct[folder].total; });
  return costs;
}

}  // namespace ripple
