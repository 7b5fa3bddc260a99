#include "analyzer/model/graph.hpp"

#include <algorithm>
#include <boost/iterator/counting_iterator.hpp>
#include <numeric>
#include <utility>

namespace ripple {
namespace {

template <typename IsBefore>
std::uint32_t first_file_after(const Graph& graph, IsBefore is_before) {
  using Ids = boost::counting_iterator<std::uint32_t, std::random_access_iterator_tag, std::int64_t>;
  return *std::partition_point(Ids(0), Ids(graph.file_count()),
                               [&](std::uint32_t file) { return is_before(graph.file_name(FileId(file))); });
}

}  // namespace

Graph::Graph(Tables tables, Metadata metadata)
    : tables_(std::make_shared<const Tables>(std::move(tables))),
      metadata_(std::make_shared<const Metadata>(std::move(metadata))),
      first_node_(file_count() + 1) {
  for (const StoredNode& node : tables_->nodes) {
    if (node.file == none) continue;
    ++first_node_[node.file + 1];
    if (node.kind != Kind::file && node.kind != Kind::step && node.kind < Kind::text) ++symbol_count_;
  }
  std::partial_sum(first_node_.begin(), first_node_.end(), first_node_.begin());
}

Graph Graph::with(Metadata metadata) const {
  Graph result = *this;
  result.metadata_ = std::make_shared<const Metadata>(std::move(metadata));
  return result;
}

std::uint32_t Graph::total_files() const {
  return file_count() - static_cast<std::uint32_t>(std::ranges::count_if(
                            tables_->roles, [](FileRole each) { return each >= FileRole::product; }));
}

std::optional<FileId> Graph::find_file(std::string_view name) const {
  const FileId file(first_file_after(*this, [&](std::string_view other) { return other < name; }));
  if (file == file_count() || file_name(file) != name) return std::nullopt;
  return file;
}

IdRange<FileId> Graph::files_starting_with(std::string_view prefix) const {
  return {first_file_after(*this, [&](std::string_view name) { return name < prefix; }),
          first_file_after(*this,
                           [&](std::string_view name) { return name.substr(0, prefix.size()) <= prefix; })};
}

Node Graph::node(NodeId id) const {
  return tables_->nodes[id].with_texts([&](TextId text) { return tables_->texts[text]; });
}

std::string_view Graph::title(NodeId id) const {
  const StoredNode& stored = tables_->nodes[id];
  if (stored.kind == Kind::file || stored.kind == Kind::step) return file_name(stored.file);
  return tables_->texts[stored.label != 0 ? stored.label : stored.key];
}

std::uint32_t Graph::line_of_use(NodeId dependent, NodeId dependency) const {
  const Use arc{dependency, dependent};
  const auto found =
      std::ranges::partition_point(tables_->lines, [&](const DependencyLine& use) { return use.arc < arc; });
  return found != tables_->lines.end() && found->arc == arc ? found->line : tables_->nodes[dependent].line;
}

}  // namespace ripple
