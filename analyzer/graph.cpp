#include "analyzer/graph.hpp"

#include <numeric>
#include <utility>

namespace ripple {

Graph::Graph(Tables tables)
    : tables_(std::make_shared<const Tables>(std::move(tables))), first_node_(file_count() + 1) {
  for (const StoredNode& node : tables_->nodes) {
    if (node.file == none) continue;
    ++first_node_[node.file + 1];
    if (node.kind != Kind::file) ++symbol_count_;
  }
  std::partial_sum(first_node_.begin(), first_node_.end(), first_node_.begin());
}

std::optional<FileId> Graph::find_file(std::string_view name) const {
  const auto* const starts = tables_->file_names.starts.data();
  const auto* const found = std::partition_point(
      starts, starts + file_count(),
      [&](const std::uint32_t& start) { return file_name(static_cast<FileId>(&start - starts)) < name; });
  const auto file = static_cast<FileId>(found - starts);
  if (file == file_count() || file_name(file) != name) return std::nullopt;
  return file;
}

Node Graph::node(NodeId id) const {
  return tables_->nodes[id].with_texts([&](TextId text) { return tables_->texts[text]; });
}

std::string_view Graph::title(NodeId id) const {
  const StoredNode& stored = tables_->nodes[id];
  if (stored.kind == Kind::file) return file_name(stored.file);
  return tables_->texts[stored.label != 0 ? stored.label : stored.key];
}

}  // namespace ripple
