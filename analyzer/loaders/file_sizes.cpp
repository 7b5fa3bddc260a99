#include "analyzer/loaders/file_sizes.hpp"

#include <filesystem>

namespace ripple {

Graph with_sizes(const Graph& graph, const Root& root) {
  if (!graph.has_roles() || !graph.tables().sizes.empty()) return graph;
  Graph::Tables tables = graph.tables();
  for (const FileId file : graph.files()) {
    std::error_code not_regular;
    const std::uintmax_t size =
        graph.is_product(file)
            ? 0
            : std::filesystem::file_size(root.absolute(graph.file_name(file)), not_regular);
    tables.sizes.push_back(not_regular ? 0 : static_cast<std::uint32_t>(size));
  }
  return {std::move(tables), graph.metadata()};
}

}  // namespace ripple
