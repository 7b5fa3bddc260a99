#include "src/workspace/disk_index.hpp"

#include <filesystem>
#include <set>

namespace ripple {

DiskIndex::DiskIndex(const Graph& graph, const Root& root) : exists(graph.file_count()) {
  namespace fs = std::filesystem;
  std::set<std::string_view> folders;
  auto last = folders.end();
  for (const FileId file : graph.files()) {
    const std::string_view folder = folder_part(graph.file_name(file));
    if (last == folders.end() || *last != folder) last = folders.insert(folder).first;
  }

  for (const std::string_view folder : folders) {
    std::error_code failure;
    const std::string spelled = normal_path(root.absolute(folder));
    fs::directory_iterator entries(spelled, failure);
    if (failure) continue;
    const bool behind_link = fs::canonical(spelled, failure) != spelled;
    for (; entries != fs::directory_iterator(); entries.increment(failure)) {
      const auto file = graph.find_file(std::string(folder).append(base_name(entries->path().native())));
      if (!file) continue;
      exists[*file] = 1;
      if (!behind_link && !entries->is_symlink(failure)) continue;
      // A link whose target was deleted cannot be resolved, only read.
      const fs::path target =
          entries->exists(failure) ? entries->path() : spelled / fs::read_symlink(entries->path(), failure);
      by_link_target.emplace(fs::weakly_canonical(target, failure), *file);
    }
  }
}

}  // namespace ripple
