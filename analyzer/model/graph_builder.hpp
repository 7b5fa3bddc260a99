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

  /// Makes room for about so many, which saves copying them.
  void expect_dependencies(std::size_t count) { dependents_.reserve(dependents_.size() + count); }

  /// A gap, with `files` in place of its own. One that widens is left out if it has none.
  void add_gap(Gap gap, std::vector<FileId> files = {});
  void set_role(FileId file, FileRole role);
  /// Returns false if the file had another.
  bool set_digest(FileId file, std::string_view digest);
  void set_size(FileId file, std::uint32_t bytes);
  void mark(FileId file, Origin origin) { origins_[file] = std::max(origins_[file], origin); }

  [[nodiscard]] IdRange<FileId> files() const { return origins_.ids(); }
  [[nodiscard]] bool is_empty() const { return nodes_.empty() && origins_.empty(); }
  [[nodiscard]] Kind kind(NodeId node) const { return nodes_[node].kind; }
  [[nodiscard]] FileId file_of(NodeId node) const { return nodes_[node].file; }
  [[nodiscard]] std::string_view file_name(FileId file) const { return file_names_[file]; }

  [[nodiscard]] const Root& root() const { return root_; }
  [[nodiscard]] Metadata& metadata() { return metadata_; }
  [[nodiscard]] Graph build() &&;

 private:
  NodeId append(const StoredNode& node);
  [[nodiscard]] ByFile<FileId> number_files(Graph::Tables& tables) const;

  Root root_;
  Interner file_names_;
  ByFile<Origin> origins_;
  ByFile<NodeId> whole_file_;
  ByFile<FileRole> roles_;
  ByFile<TextId> digests_;
  ByFile<std::uint32_t> sizes_;
  Interner texts_;
  ByNode<StoredNode> nodes_;
  std::vector<Use> dependents_;
  std::vector<DependencyLine> lines_;
  std::vector<std::pair<Gap, std::vector<FileId>>> gaps_;
  Metadata metadata_;
};

}  // namespace ripple
