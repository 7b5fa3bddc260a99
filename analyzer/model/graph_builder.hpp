#pragma once

#include <string_view>
#include <vector>

#include "analyzer/model/graph.hpp"
#include "analyzer/model/root.hpp"

namespace ripple {

/// Collects files, nodes and dependencies in any order. The ids it hands out hold only until `build`.
class GraphBuilder {
 public:
  explicit GraphBuilder(Root root = {});

  /// The file with exactly this name, which need not be a path.
  FileId add_file(std::string_view name, Origin origin = Origin::unmarked);
  /// The file at this path, however it is spelled. A relative path starts at the root.
  FileId add_path(std::string_view path, Origin origin = Origin::unmarked);

  /// The node that stands for a file as a whole.
  NodeId whole_file(FileId file);
  /// Nodes with the same file and key become one. A node of kind `file` replaces `whole_file`.
  NodeId add_node(const Node& node);
  void add_dependency(NodeId dependent, NodeId dependency, std::uint32_t line = 0);

  [[nodiscard]] FileId file_count() const { return file_names_.size(); }
  [[nodiscard]] std::string_view file_name(FileId file) const { return file_names_[file]; }
  [[nodiscard]] std::string_view file_name_of(NodeId node) const { return file_names_[nodes_[node].file]; }
  [[nodiscard]] const Root& root() const { return root_; }
  [[nodiscard]] Provenance& provenance() { return provenance_; }
  [[nodiscard]] Graph build() &&;

 private:
  NodeId append(const StoredNode& node);
  [[nodiscard]] std::vector<FileId> number_files(Graph::Tables& tables) const;

  Root root_;
  Interner file_names_;
  std::vector<Origin> origins_;
  std::vector<NodeId> whole_file_;
  Interner texts_;
  std::vector<StoredNode> nodes_;
  std::vector<Arc> dependents_;
  std::vector<DependencyLine> lines_;
  Provenance provenance_;
};

}  // namespace ripple
