#include "analyzer/model/graph_builder.hpp"

#include <algorithm>

#include <utility>

#include "analyzer/support/limits.hpp"

namespace ripple {
namespace {

template <typename Key, typename Less>
std::vector<Key> sorted_ids(IdRange<Key> all, Less less) {
  std::vector<Key> ids(all.begin(), all.end());
  if (!std::ranges::is_sorted(ids, less)) std::ranges::sort(ids, less);
  return ids;
}

}  // namespace

GraphBuilder::GraphBuilder(Root root) : root_(std::move(root)) { texts_.intern(""); }

FileId GraphBuilder::add_file(std::string_view name, Origin origin) {
  const FileId file(file_names_.intern(name));
  if (file == origins_.size()) {
    origins_.push_back(origin);
    whole_file_.emplace_back(none);
  }
  mark(file, origin);
  return file;
}

FileId GraphBuilder::add_path(std::string_view path, Origin origin) {
  return add_file(root_.name_for(path), origin);
}

NodeId GraphBuilder::whole_file(FileId file) {
  if (whole_file_[file] == none) whole_file_[file] = append({.file = file, .kind = Kind::file});
  return whole_file_[file];
}

NodeId GraphBuilder::add_node(const Node& node) {
  const StoredNode stored =
      node.with_texts([&](std::string_view text) { return text.empty() ? 0 : texts_.intern(text); });
  if (node.kind != Kind::file) return append(stored);
  const NodeId id = whole_file(node.file);
  nodes_[id] = stored;
  return id;
}

NodeId GraphBuilder::append(const StoredNode& node) {
  nodes_.push_back(node);
  return NodeId(nodes_.size() - 1);
}

void GraphBuilder::add_dependency(NodeId dependent, NodeId dependency, std::uint32_t line) {
  // A few shared lists or groups can multiply out to any number. Repeats are dropped later, so there is room
  // for some.
  if (dependents_.size() == 2 * edge_limit.most) throw edge_limit.exceeded({});
  dependents_.push_back({dependency, dependent});
  if (line != 0) lines_.push_back({dependents_.back(), line});
}

void GraphBuilder::add_gap(Gap gap, std::vector<FileId> files) {
  if (!gap.widens() || !files.empty()) gaps_.emplace_back(std::move(gap), std::move(files));
}

void GraphBuilder::set_role(FileId file, FileRole role) {
  if (role == FileRole::counted && roles_.empty()) return;
  roles_.resize(file_names_.size());
  roles_[file] = role;
}

bool GraphBuilder::set_digest(FileId file, std::string_view digest) {
  digests_.resize(file_names_.size());
  const TextId before = std::exchange(digests_[file], texts_.intern(digest));
  return before == 0 || before == digests_[file];
}

void GraphBuilder::set_size(FileId file, std::uint32_t bytes) {
  sizes_.resize(file_names_.size());
  sizes_[file] = bytes;
}

// A file outside the root can be spelled both `../x` and `/abs/x`. The relative name stands for both.
ByFile<FileId> GraphBuilder::number_files(Graph::Tables& tables) const {
  ByFile<FileId> twin_of(file_names_.size(), none);
  for (const FileId file : files()) {
    if (!file_names_[file].starts_with("../") || root_.spellings().empty()) continue;
    if (const auto absolute = file_names_.find(root_.absolute(file_names_[file])))
      twin_of[FileId(*absolute)] = file;
  }
  ByFile<FileId> numbers(file_names_.size());
  const auto by_name = [&](FileId a, FileId b) { return file_names_[a] < file_names_[b]; };
  for (const FileId file : sorted_ids(files(), by_name)) {
    if (twin_of[file] != none) continue;
    numbers[file] = FileId(tables.file_names.add(file_names_[file]));
    tables.origins.push_back(origins_[file]);
    if (!roles_.empty()) tables.roles.push_back(file < roles_.size() ? roles_[file] : FileRole::counted);
    if (!sizes_.empty()) tables.sizes.push_back(file < sizes_.size() ? sizes_[file] : 0);
    if (!digests_.empty()) tables.digests.push_back(file < digests_.size() ? digests_[file] : 0);
  }
  for (const FileId file : files()) {
    if (twin_of[file] != none) numbers[file] = numbers[twin_of[file]];
  }
  return numbers;
}

Graph GraphBuilder::build() && {
  FileFlags has_node(file_names_.size());
  for (const StoredNode& node : nodes_) {
    if (node.file != none) has_node[node.file] = 1;
  }
  for (const FileId file : files()) {
    if (!has_node[file]) whole_file(file);
  }

  Graph::Tables tables;
  const ByFile<FileId> file_numbers = number_files(tables);
  for (StoredNode& node : nodes_) {
    if (node.file != none) node.file = file_numbers[node.file];
  }

  const auto by_file_and_key = [&](NodeId a, NodeId b) {
    if (nodes_[a].file != nodes_[b].file) return nodes_[a].file < nodes_[b].file;
    return texts_[nodes_[a].key] < texts_[nodes_[b].key];
  };
  ByNode<NodeId> node_numbers(nodes_.size());
  NodeId previous = none;
  for (const NodeId id : sorted_ids(nodes_.ids(), by_file_and_key)) {
    if (previous == none || by_file_and_key(previous, id)) tables.nodes.push_back(nodes_[id]);
    node_numbers[id] = NodeId(tables.nodes.size() - 1);
    previous = id;
  }

  for (Use& arc : dependents_) arc = {node_numbers[arc.from], node_numbers[arc.to]};
  tables.dependents = {static_cast<std::uint32_t>(tables.nodes.size()), std::move(dependents_)};
  for (DependencyLine& use : lines_) use.arc = {node_numbers[use.arc.from], node_numbers[use.arc.to]};
  std::ranges::sort(lines_, [](const DependencyLine& a, const DependencyLine& b) {
    return a.arc == b.arc ? a.line < b.line : a.arc < b.arc;
  });
  tables.lines = std::move(lines_);
  for (auto& [gap, files] : gaps_) {
    for (const FileId file : files) gap.files.emplace_back(tables.file_names[file_numbers[file]]);
    ripple::add_gap(metadata_.gaps, std::move(gap));
  }
  tables.texts = std::move(texts_).release();
  return {std::move(tables), std::move(metadata_)};
}

}  // namespace ripple
