// The one model. Every input is translated into a Graph, and every analysis reads only that.
//
// `a` *depends on* `b` when a change to `b` can reach `a`. Then `a` is a *dependent* of `b`, and `b` a
// *dependency* of `a`. Files are numbered by name and nodes by file and key, so no id, and no result,
// depends on the order of the input.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "analyzer/algorithms/adjacency.hpp"
#include "analyzer/model/metadata.hpp"
#include "analyzer/support/enum_names.hpp"
#include "analyzer/support/string_table.hpp"

namespace ripple {

/// From a dependency to its dependent.
using Use = BasicArc<NodeId>;

enum class Kind : std::uint32_t {
  function,
  constant,
  type,
  macro,
  toplevel,
  body,  ///< The part of a function that its type is not made from.
  rule,  ///< Belongs to no file: passes changes on and is never counted.
  file,  ///< A file as a whole.
  /// One compilation of its file. Reaching it affects the file, but not the file's other steps or readers.
  step,
  /// Is never edited itself, and only passes on what reaches it. One without a file belongs with the files
  /// that it depends on, and restates their dependencies, so file mode leaves it out.
  relay,
  /// The name of a type, where a forward declaration would do.
  type_name,
  /// A file as others include it. Only file mode follows it.
  text,
  /// Depends on what its file cannot be compiled without. It serves advice, and no mode follows it.
  needs,
  /// Belongs to no file, and joins code that meets only when it runs, as a call and the function in another
  /// source. No mode follows it; the choice of tests does.
  runtime,
  /// A test that a build tool runs. It belongs to no file, and no mode follows it either.
  test,
};
template <>
inline constexpr auto enum_names<Kind> = spelled("function", "constant", "type", "macro", "toplevel", "body",
                                                 "rule", "file", "step", "relay", "type_name", "text",
                                                 "needs", "runtime", "test");

[[nodiscard]] constexpr bool is_declaration(Kind kind) {
  return kind <= Kind::macro || kind == Kind::type_name;
}
[[nodiscard]] constexpr bool is_outside_modes(Kind kind) { return kind >= Kind::needs; }
[[nodiscard]] constexpr bool is_for_running(Kind kind) { return kind >= Kind::runtime; }

/// What the producer says about a file. Where two statements meet, the later enumerator wins.
enum class Origin : std::uint8_t {
  unmarked,
  /// These two count as unmarked files do, but advice does not edit them.
  installed,
  generated,
  external,
  own,      ///< Part of the project, whatever its name looks like.
  unnamed,  ///< Counted, but it has no row: the producer did not say what it is called.
};
template <>
inline constexpr auto enum_names<Origin> = spelled("unmarked", "installed", "generated", "external", "own",
                                                   "unnamed");

/// What a file is to the counts.
enum class FileRole : std::uint8_t {
  counted,
  input,    ///< Is only read, as a header is. No count but its own includes it.
  product,  ///< Is made by the build. It has no row, and costs only time.
  target,   ///< A product that is linked.
};
template <>
inline constexpr auto enum_names<FileRole> = spelled("counted", "input", "product", "target");

/// Where a dependency is written, in its dependent's file.
struct DependencyLine {
  Use arc;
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
  Text shield{};  ///< For a node that shields without a return type: why its dependents are spared.

  /// Whether dependents see only the signature.
  [[nodiscard]] bool shields() const { return (returns != Text{} || shield != Text{}) && leaks == Text{}; }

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
            convert(body),
            convert(shield)};
  }
};
using Node = BasicNode<std::string_view>;
using StoredNode = BasicNode<TextId>;

/// Immutable, and cheap to copy.
class Graph {
 public:
  struct Tables {
    StringTable file_names;
    ByFile<Origin> origins;
    ByFile<FileRole> roles;       ///< Empty if all are counted.
    ByFile<TextId> digests;       ///< Empty if no file has one.
    ByFile<std::uint32_t> sizes;  ///< In bytes. Empty if they are not known.
    StringTable texts;            ///< Id 0 is the empty text.
    ByNode<StoredNode> nodes;
    BasicAdjacency<NodeId> dependents;
    std::vector<DependencyLine> lines;  ///< Sorted.
  };

  /// `tables` must be in canonical order, with a node for each file. GraphBuilder sees to that.
  Graph(Tables tables, Metadata metadata);

  /// The same files, nodes and dependencies.
  [[nodiscard]] Graph with(Metadata metadata) const;

  [[nodiscard]] std::uint32_t file_count() const { return tables_->file_names.size(); }
  [[nodiscard]] IdRange<FileId> files() const { return {0, file_count()}; }
  [[nodiscard]] std::string_view file_name(FileId file) const { return tables_->file_names[file]; }
  [[nodiscard]] Origin origin(FileId file) const { return tables_->origins[file]; }
  [[nodiscard]] FileRole role(FileId file) const {
    return tables_->roles.empty() ? FileRole::counted : tables_->roles[file];
  }
  [[nodiscard]] bool is_product(FileId file) const { return role(file) >= FileRole::product; }
  /// Whether it tells compiled sources from headers, as the graph of a C or C++ build does.
  [[nodiscard]] bool has_roles() const { return !tables_->roles.empty(); }
  [[nodiscard]] bool has_any(Kind wanted) const {
    return std::ranges::find(tables_->nodes, wanted, &StoredNode::kind) != tables_->nodes.end();
  }
  /// Without the products.
  [[nodiscard]] std::uint32_t total_files() const;
  /// Of the file's content when the graph was made; empty if that is not known.
  [[nodiscard]] std::string_view digest(FileId file) const {
    return tables_->digests.empty() ? std::string_view() : tables_->texts[tables_->digests[file]];
  }
  [[nodiscard]] std::uint32_t size(FileId file) const {
    return tables_->sizes.empty() ? 0 : tables_->sizes[file];
  }
  [[nodiscard]] std::optional<FileId> find_file(std::string_view name) const;
  [[nodiscard]] IdRange<FileId> files_starting_with(std::string_view prefix) const;

  [[nodiscard]] std::uint32_t node_count() const { return static_cast<std::uint32_t>(tables_->nodes.size()); }
  [[nodiscard]] IdRange<NodeId> nodes() const { return tables_->nodes.ids(); }
  [[nodiscard]] Node node(NodeId id) const;
  [[nodiscard]] FileId file_of(NodeId id) const { return tables_->nodes[id].file; }
  [[nodiscard]] Kind kind(NodeId id) const { return tables_->nodes[id].kind; }
  [[nodiscard]] bool shields(NodeId id) const { return tables_->nodes[id].shields(); }
  /// Whether declaring its inferred type would make the node shield.
  [[nodiscard]] bool could_shield(NodeId id) const {
    const StoredNode& stored = tables_->nodes[id];
    return stored.kind == Kind::function && stored.inferred != 0 && stored.returns == 0 &&
           stored.shield == 0 && stored.leaks == 0;
  }
  /// The node's name for people: its label, else its key, else its file's name.
  [[nodiscard]] std::string_view title(NodeId id) const;
  /// Nodes without a file come after those of all files.
  [[nodiscard]] IdRange<NodeId> nodes_of(FileId file) const {
    return {first_node_[file], first_node_[file + 1]};
  }
  /// The number of nodes that are a part of a file.
  [[nodiscard]] std::uint32_t symbol_count() const { return symbol_count_; }
  [[nodiscard]] bool has_named_symbols() const { return symbol_count_ > 0 && !traits().restates_files; }

  [[nodiscard]] const BasicAdjacency<NodeId>& dependents() const { return tables_->dependents; }

  /// The line on which `dependent` uses `dependency` or, failing that, is defined; 0 if neither is known.
  [[nodiscard]] std::uint32_t line_of_use(NodeId dependent, NodeId dependency) const;

  [[nodiscard]] const Metadata& metadata() const { return *metadata_; }
  [[nodiscard]] const Traits& traits() const { return metadata_->traits; }
  [[nodiscard]] const std::vector<Gap>& gaps() const { return metadata_->gaps; }

  [[nodiscard]] const Tables& tables() const { return *tables_; }

 private:
  std::shared_ptr<const Tables> tables_;
  std::shared_ptr<const Metadata> metadata_;
  std::vector<std::uint32_t> first_node_;
  std::uint32_t symbol_count_ = 0;
};

}  // namespace ripple
