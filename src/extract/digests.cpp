#include "src/extract/digests.hpp"

#include <chrono>

#include "analyzer/loaders/file_sizes.hpp"
#include "analyzer/loaders/io/digest.hpp"

namespace ripple {

FileTime file_time_now() {
  return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

Graph with_digests(const Graph& graph, const Root& root, FileTime started) {
  Graph::Tables tables = with_sizes(graph, root).tables();
  Metadata metadata = graph.metadata();
  Gap edited{GapKind::edited, "edited while the graph was made", "Make the graph again."};
  tables.digests.assign(graph.file_count(), 0);

  for (const FileId file : graph.files()) {
    const std::string path = root.absolute(graph.file_name(file));
    if (is_absolute(graph.file_name(file)) || graph.is_product(file) || !is_there(path) || is_folder(path))
      continue;
    FileTime written = 0;
    tables.digests[file] = tables.texts.add(content_digest(read_bytes(path, &written)));
    if (written > started && written <= file_time_now()) edited.files.emplace_back(graph.file_name(file));
  }
  if (!edited.files.empty()) add_gap(metadata.gaps, std::move(edited));
  return {std::move(tables), std::move(metadata)};
}

}  // namespace ripple
