#include "analyzer/views/folders.hpp"

#include <algorithm>

namespace ripple {

FolderTree folder_tree(const Graph& graph, std::span<const FileCount> rows) {
  std::vector<FileCount> by_name(rows.begin(), rows.end());
  std::ranges::sort(by_name, {}, &FileCount::file);
  FolderTree tree{{{"", none}}, ByFile<std::uint32_t>(graph.file_count(), none)};
  std::uint32_t current = 0;
  for (const auto [file, count] : by_name) {
    const std::string_view name = graph.file_name(file);
    while (!name.starts_with(tree.folders[current].path)) current = tree.folders[current].parent;
    for (std::size_t slash = 0;
         (slash = name.find('/', tree.folders[current].path.size())) != std::string_view::npos;) {
      tree.folders.push_back({name.substr(0, slash + 1), current});
      current = static_cast<std::uint32_t>(tree.folders.size() - 1);
    }
    tree.folder_of[file] = current;
    ++tree.folders[current].files;
    tree.folders[current].total += count;
  }
  for (std::size_t index = tree.folders.size() - 1; index > 0; --index) {
    const Folder& folder = tree.folders[index];
    tree.folders[folder.parent].files += folder.files;
    tree.folders[folder.parent].total += folder.total;
  }
  return tree;
}

}  // namespace ripple
