// Ripple's own format. Symbols are collected from all graphs before any edge is read, because one graph
// may name a symbol that only another describes.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analyzer/loaders/dot/dialect.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

class NodeReader {
 public:
  NodeReader(const DotGraph& dot, const LoadOptions& options, GraphBuilder& builder)
      : dot_(dot), by_label_(options.names == NameSource::label), builder_(builder) {}

  [[nodiscard]] bool is_symbol(std::uint32_t index) const {
    return !file_[index].empty() || kind_[index] == "rule";
  }

  Node symbol(std::uint32_t index) {
    const Kind kind = kind_of(index);
    if (kind == Kind::rule && !file_[index].empty()) {
      throw nonsense(index, "is a rule, which belongs to no file", "Remove `file`, or give it another kind.");
    }
    const FileId file = kind == Kind::rule ? none : add_file(index, file_[index]);
    return {file,
            kind,
            line_of(index),
            name_of(index, dot_.nodes[index]),
            label_of(index),
            trimmed(returns_[index]),
            trimmed(leaks_[index]),
            trimmed(inferred_[index]),
            signature_[index],
            body_[index]};
  }

  NodeId whole_file(std::uint32_t index) {
    const bool has_symbol_kind = named<Kind>(kind_[index]).value_or(Kind::file) != Kind::file;
    if (has_symbol_kind || !returns_[index].empty() || !leaks_[index].empty() || !inferred_[index].empty()) {
      throw nonsense(index, "has the attributes of a symbol, but no `file`",
                     "Add file=\"PATH\" to say where it is.");
    }
    const bool use_label = by_label_ && !label_of(index).empty();
    const FileId file = add_file(index, use_label ? label_of(index) : dot_.nodes[index]);
    if (body_[index].empty() && signature_[index].empty()) return builder_.whole_file(file);
    return builder_.add_node(
        {.file = file, .kind = Kind::file, .signature = signature_[index], .body = body_[index]});
  }

  [[nodiscard]] Error nonsense(std::uint32_t index, std::string_view problem,
                               const std::string& remedy) const {
    return {fmt::format("the node \"{}\" {}", dot_.nodes[index], problem), remedy, dot_.location_of(index)};
  }

 private:
  [[nodiscard]] std::string_view name_of(std::uint32_t index, std::string_view name) const {
    if (trimmed(name).empty()) throw nonsense(index, "has an empty name", "Give it one.");
    return name;
  }

  FileId add_file(std::uint32_t index, std::string_view path) {
    const std::string_view external = external_[index];
    if (!external.empty() && external != "true" && external != "false") {
      throw nonsense(index, fmt::format("has external=\"{}\"", external), "Write true or false.");
    }
    return builder_.add_path(name_of(index, path), external == "true" ? Origin::external : Origin::unmarked);
  }

  // \N is Graphviz's default label, and stands for the id.
  [[nodiscard]] std::string_view label_of(std::uint32_t index) const {
    return label_[index] == "\\N" ? std::string_view() : label_[index];
  }

  [[nodiscard]] Kind kind_of(std::uint32_t index) const {
    const std::optional<Kind> kind = kind_[index].empty() ? Kind::function : named<Kind>(kind_[index]);
    if (kind && *kind < Kind::file) return *kind;
    const auto* const first = enum_names<Kind>.begin();
    throw nonsense(
        index, fmt::format("has the unknown kind \"{}\"", kind_[index]),
        fmt::format("Use one of: {}.", fmt::join(first, first + static_cast<int>(Kind::file), ", ")));
  }

  [[nodiscard]] std::uint32_t line_of(std::uint32_t index) const {
    if (line_[index].empty()) return 0;
    if (const auto line = parse_number<std::uint32_t>(trimmed(line_[index]))) return *line;
    throw nonsense(index, fmt::format("has line=\"{}\"", line_[index]),
                   "Give a whole number from 1, or leave it out.");
  }

  const DotGraph& dot_;
  bool by_label_;
  GraphBuilder& builder_;
  DotAttributes::Column file_ = dot_.node_attributes["file"];
  DotAttributes::Column kind_ = dot_.node_attributes["kind"];
  DotAttributes::Column line_ = dot_.node_attributes["line"];
  DotAttributes::Column label_ = dot_.node_attributes["label"];
  DotAttributes::Column returns_ = dot_.node_attributes["returns"];
  DotAttributes::Column leaks_ = dot_.node_attributes["leaks"];
  DotAttributes::Column inferred_ = dot_.node_attributes["inferred"];
  DotAttributes::Column signature_ = dot_.node_attributes["signature"];
  DotAttributes::Column body_ = dot_.node_attributes["body"];
  DotAttributes::Column external_ = dot_.node_attributes["external"];
};

// Fills in what `known` lacks. Returns false if the two contradict each other.
bool merge_into(Node& known, const Node& other) {
  const auto merge = [&]<typename Value>(Value Node::*field, Value unset) {
    if (known.*field == unset) known.*field = other.*field;
    return other.*field == unset || known.*field == other.*field;
  };
  bool agree = known.file == other.file && merge(&Node::kind, Kind::function) && merge(&Node::line, 0U);
  for (const auto text :
       {&Node::label, &Node::returns, &Node::leaks, &Node::inferred, &Node::signature, &Node::body}) {
    agree = agree && merge(text, std::string_view());
  }
  return agree;
}

void translate_plain(std::span<const DotGraph> graphs, Translation& translation) {
  GraphBuilder& builder = translation.builder;
  Interner keys;
  std::vector<Node> symbols;
  std::vector<NodeReader> readers;
  for (const DotGraph& dot : graphs) {
    if (!dot.attribute("caveat").empty()) builder.provenance().caveat = dot.attribute("caveat");
    NodeReader& reader = readers.emplace_back(dot, translation.options, builder);
    for (std::uint32_t index = 0; index < dot.nodes.size(); ++index) {
      if (!reader.is_symbol(index)) continue;
      const Node symbol = reader.symbol(index);
      const TextId known = keys.intern(symbol.key);
      if (known == symbols.size()) symbols.push_back(symbol);
      if (!merge_into(symbols[known], symbol)) {
        throw reader.nonsense(
            index, "has other attributes in an earlier graph",
            "Give different symbols different ids, or remove the graph that is out of date.");
      }
    }
  }
  std::vector<NodeId> symbol_nodes;
  symbol_nodes.reserve(symbols.size());
  for (const Node& symbol : symbols) symbol_nodes.push_back(builder.add_node(symbol));

  for (std::size_t number = 0; number < graphs.size(); ++number) {
    const DotGraph& dot = graphs[number];
    const std::vector<NodeId> nodes = dot.map_nodes([&](std::uint32_t index) {
      const std::optional<TextId> symbol = symbols.empty() ? std::nullopt : keys.find(dot.nodes[index]);
      return symbol ? symbol_nodes[*symbol] : readers[number].whole_file(index);
    });
    const DotAttributes::Column lines = dot.edge_attributes["line"];
    for (std::uint32_t index = 0; index < dot.edges.size(); ++index) {
      const std::uint32_t line =
          lines[index].empty() ? 0 : parse_number<std::uint32_t>(lines[index]).value_or(0);
      translation.connect(nodes[dot.edges[index].from], nodes[dot.edges[index].to], line);
    }
  }
}

}  // namespace

const Dialect plain_dialect{"plain", EdgeMeaning::uses, [](const DotGraph&) { return true; },
                            translate_plain};

}  // namespace ripple
