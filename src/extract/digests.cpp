#include "src/extract/digests.hpp"

#include <chrono>
#include <filesystem>

#include "analyzer/loaders/io/digest.hpp"

namespace ripple {

FileTime file_time_now() {
  return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

Graph with_digests(const Graph& graph, const Root& root, FileTime started) {
  Graph::Tables tables = graph.tables();
  Metadata metadata = graph.metadata();
  Gap edited{GapKind::edited, "edited while the graph was made", "Make the graph again."};
  tables.digests.assign(graph.file_count(), 0);
  if (!tables.roles.empty()) tables.sizes.assign(graph.file_count(), 0);
  for (const FileId file : graph.files()) {
    const std::string path = root.absolute(graph.file_name(file));
    std::error_code not_regular;
    const std::uintmax_t size = std::filesystem::file_size(path, not_regular);
    if (not_regular || graph.is_product(file)) continue;
    if (!tables.sizes.empty()) tables.sizes[file] = static_cast<std::uint32_t>(size);
    if (is_absolute(graph.file_name(file))) continue;
    FileTime written = 0;
    tables.digests[file] = tables.texts.add(content_digest(read_bytes(path, &written)));
    if (written > started && written <= file_time_now()) edited.files.emplace_back(graph.file_name(file));
  }
  if (!edited.files.empty()) add_gap(metadata.gaps, std::move(edited));
  return {std::move(tables), std::move(metadata)};
}

}  // namespace ripple
