#include "analyzer/loaders/dot/dot_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analyzer/model/root.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// DOT cannot spell an odd number of backslashes before a quote or a line break, so there one is added.
std::string quoted_for_dot(std::string_view text) {
  std::string quoted = "\"";
  bool escapes = false;
  for (const char c : text) {
    if (escapes && (c == '"' || c == '\n')) quoted += '\\';
    if (c == '"') quoted += '\\';
    escapes = c == '\\' && !escapes;
    quoted += c;
  }
  return quoted.append(escapes ? "\\\"" : "\"");
}

class AttributeList {
 public:
  void add_word(std::string_view name, std::string_view word) {
    text_.append(text_.empty() ? " [" : ", ").append(name).append("=").append(word);
  }
  void add(std::string_view name, std::string_view value) {
    if (!value.empty()) add_word(name, quoted_for_dot(value));
  }
  [[nodiscard]] std::string text() const { return text_.empty() ? "" : text_ + ']'; }

 private:
  std::string text_;
};

class DotWriter {
 public:
  explicit DotWriter(const Graph& graph) : graph_(graph) {}

  std::string write() && {
    write_metadata();
    for (const NodeId node : graph_.nodes()) write_node(node);
    const BasicAdjacency<NodeId> dependencies = graph_.dependents().reversed();
    for (const NodeId node : graph_.nodes()) write_dependencies(node, dependencies[node]);
    for (const Gap& gap : graph_.gaps()) write_gap(gap);
    return std::move(text_) + "}\n";
  }

 private:
  // A key need be unique only in its file, and an id in the whole graph.
  std::string unused_id(std::string wanted) {
    while (taken_.find(wanted)) wanted += '\'';
    taken_.intern(wanted);
    return quoted_for_dot(wanted);
  }

  void write_metadata() {
    const Metadata& metadata = graph_.metadata();
    AttributeList attributes;
    for (const auto& [name, trait] : trait_fields) {
      if (metadata.traits.*trait) attributes.add_word(name, "true");
    }
    const auto stated = std::ranges::find(metadata.ecosystems, "", &Ecosystem::name);
    for (const auto& [name, field] : ecosystem_fields) {
      if (stated != metadata.ecosystems.end()) attributes.add(name, (*stated).*field);
    }
    attributes.add("shard", metadata.shard);
    attributes.add("extracted_with", fmt::to_string(fmt::join(metadata.extracted_with, "\n")));
    attributes.add("configured_by", fmt::to_string(fmt::join(metadata.configured_by, "\n")));
    if (!attributes.text().empty()) text_ += fmt::format("  graph{};\n", attributes.text());
    for (const FileId file : graph_.files()) taken_.intern(graph_.file_name(file));
  }

  void add_file_attributes(FileId file, bool is_first_node, AttributeList& attributes) const {
    if (normal_path(graph_.file_name(file)) != graph_.file_name(file))
      attributes.add_word("verbatim", "true");
    if (!is_first_node) return;
    const Origin origin = graph_.origin(file);
    if (origin == Origin::external) attributes.add_word("external", "true");
    if (origin != Origin::external && origin != Origin::unmarked)
      attributes.add_word("origin", name_of(origin));
    if (graph_.role(file) != FileRole::counted) attributes.add_word("role", name_of(graph_.role(file)));
    attributes.add("digest", graph_.digest(file));
    if (graph_.size(file) != 0) attributes.add_word("bytes", std::to_string(graph_.size(file)));
  }

  void write_node(NodeId id) {
    const Node node = graph_.node(id);
    const std::string_view file = node.file == none ? "" : graph_.file_name(node.file);
    const bool is_first = node.file != none && graph_.nodes_of(node.file)[0] == id;
    const bool may_take_file_name = node.kind == Kind::file || (is_first && node.key == file);
    ids_.push_back(may_take_file_name ? quoted_for_dot(file) : unused_id(std::string(node.key)));
    AttributeList attributes;
    if (node.kind != Kind::file) attributes.add("file", file);
    if (node.line != 0) attributes.add_word("line", std::to_string(node.line));
    attributes.add("label", node.label);
    if (node.kind != Kind::file && node.kind != Kind::function)
      attributes.add_word("kind", name_of(node.kind));
    attributes.add("returns", node.returns);
    attributes.add("shield", node.shield);
    if (is_one_of(node.leaks, "restriction yield inline")) {
      attributes.add_word("leaks", node.leaks);
    } else {
      attributes.add("leaks", node.leaks);
    }
    attributes.add("inferred", node.inferred);
    attributes.add("signature", node.signature);
    attributes.add("body", node.body);
    if (node.file != none) add_file_attributes(node.file, is_first, attributes);
    text_ += fmt::format("  {}{};\n", ids_.back(), attributes.text());
  }

  void write_dependencies(NodeId node, BasicAdjacency<NodeId>::Row dependencies) {
    std::vector<std::string_view> without_line;
    for (const NodeId used : dependencies) {
      const std::uint32_t line = graph_.line_of_use(node, used);
      if (line == graph_.tables().nodes[node].line) {
        without_line.push_back(ids_[used]);
      } else {
        text_ += fmt::format("  {} -> {} [line={}];\n", ids_[node], ids_[used], line);
      }
    }
    write_edges(ids_[node], without_line);
  }

  void write_edges(std::string_view tail, const std::vector<std::string_view>& heads) {
    if (!heads.empty())
      text_ += fmt::format("  {} ->{}{};\n", tail, heads.size() == 1 ? " " : "\n    ",
                           fmt::join(heads, ",\n    "));
  }

  void write_gap(const Gap& gap) {
    AttributeList attributes;
    attributes.add_word("kind", "gap");
    attributes.add("gap", name_of(gap.kind));
    attributes.add("reason", gap.reason);
    attributes.add("remedy", gap.remedy);
    const std::string id = unused_id(fmt::format("(gap {})", &gap - graph_.gaps().data() + 1));
    text_ += fmt::format("  {}{};\n", id, attributes.text());
    for (const std::string& name : gap.files)
      write_edges(ids_[graph_.nodes_of(graph_.find_file(name).value())[0]], {id});
  }

  const Graph& graph_;
  Interner taken_;
  ByNode<std::string> ids_;
  std::string text_ = std::string(graph_opening) + '\n';
};

}  // namespace

std::string write_dot(const Graph& graph) { return DotWriter(graph).write(); }

}  // namespace ripple
