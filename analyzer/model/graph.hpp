// The one model. Every input is translated into a Graph, and every analysis reads only that.
//
// `a` *depends on* `b` when a change to `b` can reach `a`. Then `a` is a *dependent* of `b`, and `b` a
// *dependency* of `a`. Files are numbered by name and nodes by file and key, so no id, and no result,
// depends on the order of the input.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "analyzer/algorithms/adjacency.hpp"
#include "analyzer/support/enum_names.hpp"
#include "analyzer/support/string_table.hpp"

namespace ripple {

using FileId = std::uint32_t;
using NodeId = std::uint32_t;

enum class Kind : std::uint32_t {
  function,
  constant,
  type,
  macro,
  toplevel,
  rule,  ///< Belongs to no file: passes changes on and is never counted.
  file,  ///< A file as a whole.
  /// Is never edited itself, and only passes on what reaches it. One without a file restates dependencies
  /// that the files have anyway, so file mode leaves it out.
  relay,
};
template <>
inline constexpr auto enum_names<Kind> = spelled("function", "constant", "type", "macro", "toplevel", "rule",
                                                 "file", "relay");

/// What the producer says about a file. Where two statements meet, the later enumerator wins.
enum class Origin : std::uint8_t {
  unmarked,
  external,
  own,      ///< Part of the project, whatever its name looks like.
  unnamed,  ///< Counted, but it has no row: the producer did not say what it is called.
};

/// How an input was read. No analysis looks at it.
struct Provenance {
  std::string format;
  std::string edges;   ///< For DOT, what its arrows were taken to say.
  std::string caveat;  ///< What the input is known to lack.
  /// For a build folder: the names of the files that configured it.
  std::vector<std::string> configuration = {};

  /// Whether each source depends directly on all that it read, so that no header depends on another.
  [[nodiscard]] bool is_flat() const { return format == "ninja-deps" || format == "depfiles"; }
};

/// Where a dependency is written, in its dependent's file.
struct DependencyLine {
  Arc arc;  ///< From dependency to dependent.
  std::uint32_t line;
};

/// A node with its texts as views or, while stored, as ids. docs/graph-format.md explains the fields.
template <typename Text>
struct BasicNode {
  FileId file = none;
  Kind kind = Kind::function;
  std::uint32_t line = 0;
  Text key{};  ///< Unique in its file and stable when lines move. Empty for a file as a whole.
  Text label{};
  Text returns{};
  Text leaks{};
  Text inferred{};
  Text signature{};
  Text body{};

  /// Whether dependents see only the signature.
  [[nodiscard]] bool shields() const { return returns != Text{} && leaks == Text{}; }

  template <typename Convert>
  [[nodiscard]] auto with_texts(Convert convert) const -> BasicNode<decltype(convert(key))> {
    return {file,
            kind,
            line,
            convert(key),
            convert(label),
            convert(returns),
            convert(leaks),
            convert(inferred),
            convert(signature),
            convert(body)};
  }
};
using Node = BasicNode<std::string_view>;
using StoredNode = BasicNode<TextId>;

/// Immutable, and cheap to copy.
class Graph {
 public:
  struct Tables {
    StringTable file_names;
    std::vector<Origin> origins;
    StringTable texts;  ///< Id 0 is the empty text.
    std::vector<StoredNode> nodes;
    Adjacency dependents;
    std::vector<DependencyLine> lines;  ///< Sorted.
    Provenance provenance;
  };

  /// `tables` must be in canonical order, with a node for each file. GraphBuilder sees to that.
  explicit Graph(Tables tables);

  [[nodiscard]] FileId file_count() const { return tables_->file_names.size(); }
  [[nodiscard]] std::string_view file_name(FileId file) const { return tables_->file_names[file]; }
  [[nodiscard]] Origin origin(FileId file) const { return tables_->origins[file]; }
  [[nodiscard]] std::optional<FileId> find_file(std::string_view name) const;
  /// The first such file, and the one after the last.
  [[nodiscard]] std::pair<FileId, FileId> files_starting_with(std::string_view prefix) const;

  [[nodiscard]] NodeId node_count() const { return static_cast<NodeId>(tables_->nodes.size()); }
  [[nodiscard]] Node node(NodeId id) const;
  [[nodiscard]] FileId file_of(NodeId id) const { return tables_->nodes[id].file; }
  [[nodiscard]] Kind kind(NodeId id) const { return tables_->nodes[id].kind; }
  [[nodiscard]] bool shields(NodeId id) const { return tables_->nodes[id].shields(); }
  /// Whether declaring its inferred type would make the node shield.
  [[nodiscard]] bool could_shield(NodeId id) const {
    const StoredNode& stored = tables_->nodes[id];
    return stored.kind == Kind::function && stored.inferred != 0 && stored.returns == 0 && stored.leaks == 0;
  }
  /// The node's name for people: its label, else its key, else its file's name.
  [[nodiscard]] std::string_view title(NodeId id) const;
  /// A file's nodes run from `first_node(file)` to `first_node(file + 1)`. Nodes without a file come last.
  [[nodiscard]] NodeId first_node(FileId file) const { return first_node_[file]; }
  /// The number of nodes that are a part of a file.
  [[nodiscard]] NodeId symbol_count() const { return symbol_count_; }

  [[nodiscard]] const Adjacency& dependents() const { return tables_->dependents; }

  /// The line on which `dependent` uses `dependency` or, failing that, is defined; 0 if neither is known.
  [[nodiscard]] std::uint32_t line_of_use(NodeId dependent, NodeId dependency) const;
  [[nodiscard]] const Provenance& provenance() const { return tables_->provenance; }

  [[nodiscard]] const Tables& tables() const { return *tables_; }

 private:
  std::shared_ptr<const Tables> tables_;
  std::vector<NodeId> first_node_;
  NodeId symbol_count_ = 0;
};

}  // namespace ripple
