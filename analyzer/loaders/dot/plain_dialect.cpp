// Ripple's own format. Symbols are collected from all graphs before any edge is read, because one graph
// may name a symbol that only another describes.
#include <fmt/format.h>

#include <deque>
#include <map>
#include <set>

#include "analyzer/loaders/dot/dialect.hpp"
#include "analyzer/loaders/dot/drawing.hpp"
#include "analyzer/loaders/dot/plain_nodes.hpp"
#include "analyzer/support/lists.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// Fills in what `known` lacks. Returns false if the two contradict each other.
bool merge_into(Node& known, const Node& other) {
  const auto merge = [&]<typename Value>(Value Node::*field, Value unset) {
    if (known.*field == unset) known.*field = other.*field;
    return other.*field == unset || known.*field == other.*field;
  };
  bool agree = known.file == other.file && merge(&Node::kind, Kind::function) && merge(&Node::line, 0U);
  for (const auto text : {&Node::label, &Node::returns, &Node::leaks, &Node::inferred, &Node::signature,
                          &Node::body, &Node::shield}) {
    agree = agree && merge(text, std::string_view());
  }
  return agree;
}

// Shards can each see a symbol compiled in another way, and have a fingerprint for each.
void merge_variants(Node& known, Node& other, std::deque<std::string>& texts) {
  if (known.body == other.body && known.line == other.line && known.label == other.label) return;
  std::vector<std::string_view> bodies = split(known.body, " ");
  std::ranges::copy(split(other.body, " "), std::back_inserter(bodies));
  std::erase(bodies, "");
  sort_unique(bodies);
  known.body = other.body = texts.emplace_back(fmt::to_string(fmt::join(bodies, " ")));
  known.line = other.line = std::min(known.line, other.line);
  known.label = other.label = std::min(known.label, other.label);
}

void add_missing_shards(std::span<const DotGraph> graphs, GraphBuilder& builder) {
  std::map<std::uint32_t, std::set<std::uint32_t>> found;  // By the number of shards.
  for (const DotGraph& dot : graphs) {
    if (dot.attribute("shard").empty()) continue;
    const std::vector<std::string_view> parts = split(dot.attribute("shard"), "/");
    found[parse_number<std::uint32_t>(parts.back()).value_or(1)].insert(
        parse_number<std::uint32_t>(parts.front()).value_or(0));
  }
  for (const auto& [count, shards] : found) {
    std::uint32_t missing = 1;
    while (shards.contains(missing)) ++missing;
    if (missing <= count)
      builder.add_gap({GapKind::incomplete, fmt::format("shard {}/{} is missing", missing, count),
                       "Give a folder that holds all the shards."});
  }
}

void read_graph_attributes(const DotGraph& dot, GraphBuilder& builder) {
  Metadata& metadata = builder.metadata();
  if (!dot.attribute("caveat").empty())
    builder.add_gap({GapKind::caveat, std::string(dot.attribute("caveat")), ""});
  for (const auto& [name, trait] : trait_fields)
    metadata.traits.*trait = metadata.traits.*trait || dot.attribute(name) == "true";
  Ecosystem ecosystem;
  for (const auto& [name, field] : ecosystem_fields) ecosystem.*field = dot.attribute(name);
  if (ecosystem != Ecosystem() && std::ranges::count(metadata.ecosystems, ecosystem) == 0)
    metadata.ecosystems.push_back(ecosystem);
  if (const std::string_view recipe = dot.attribute("extracted_with"); !recipe.empty()) {
    const std::vector<std::string_view> words = split(recipe, "\n");
    metadata.extracted_with.assign(words.begin(), words.end());
  }
  for (const std::string_view name : split(dot.attribute("configured_by"), "\n")) {
    if (!trimmed(name).empty()) metadata.configured_by.push_back(builder.root().name_for(trimmed(name)));
  }
}

// An edge between a gap and a node, whichever way it points, says that the gap concerns the node's file.
void add_gaps(const DotGraph& dot, const NodeReader& reader, const std::vector<NodeId>& nodes,
              GraphBuilder& builder) {
  std::map<std::uint32_t, std::vector<FileId>> files_by_gap;
  for (std::uint32_t index = 0; index < nodes.size(); ++index) {
    if (nodes[index] == none) files_by_gap[index];
  }
  if (files_by_gap.empty()) return;
  for (const Arc edge : dot.edges) {
    for (const auto& [gap, node] : {edge, Arc{edge.to, edge.from}}) {
      if (nodes[gap] == none && nodes[node] != none && builder.file_of(nodes[node]) != none)
        files_by_gap[gap].push_back(builder.file_of(nodes[node]));
    }
  }
  for (auto& [index, files] : files_by_gap) {
    Gap gap = reader.gap(index);
    if (gap.widens() && files.empty()) gap.kind = GapKind::incomplete;
    builder.add_gap(std::move(gap), std::move(files));
  }
}

// An edge to a file that has symbols may be to any of them, and an edge from it may be from any.
class WholeFileEdges {
 public:
  WholeFileEdges(const std::vector<Node>& symbols, const std::vector<NodeId>& nodes, GraphBuilder& builder)
      : builder_(builder) {
    for (std::size_t index = 0; index < symbols.size(); ++index) {
      const FileId file = symbols[index].file;
      if (file == none || symbols[index].kind == Kind::relay || symbols[index].kind == Kind::step ||
          symbols[index].kind >= Kind::text)
        continue;
      files_.resize(std::max<std::size_t>(files_.size(), file + 1));
      files_[file].symbols.push_back(nodes[index]);
    }
  }

  void add(NodeId dependent, NodeId dependency, std::uint32_t line) {
    if (builder_.file_of(dependent) == builder_.file_of(dependency) && builder_.kind(dependent) != Kind::step)
      return;
    if (File* const used = symbols_behind(dependency);
        used != nullptr && !std::exchange(used->is_used, true)) {
      for (const NodeId symbol : used->symbols) builder_.add_dependency(dependency, symbol);
    }
    File* const user = symbols_behind(dependent);
    if (user == nullptr) return;
    if (user->relay == none) {
      const FileId file = builder_.file_of(dependent);
      user->relay = builder_.add_node({.file = file,
                                       .kind = Kind::relay,
                                       .key = fmt::format("{} (as a whole)", builder_.file_name(file))});
      for (const NodeId symbol : user->symbols) builder_.add_dependency(symbol, user->relay);
    }
    builder_.add_dependency(user->relay, dependency, line);
  }

 private:
  struct File {
    std::vector<NodeId> symbols;
    NodeId relay;  // From what the file uses to its symbols.
    bool is_used = false;
  };

  File* symbols_behind(NodeId node) {
    const FileId file = builder_.file_of(node);
    return builder_.kind(node) == Kind::file && file < files_.size() && !files_[file].symbols.empty()
               ? &files_[file]
               : nullptr;
  }

  GraphBuilder& builder_;
  ByFile<File> files_;
};

void add_edges(const DotGraph& dot, const std::vector<NodeId>& nodes, Translation& translation,
               WholeFileEdges* whole_file_edges) {
  const DotAttributes::Column lines = dot.edge_attributes["line"];
  for_each_arrow(dot, [&](std::uint32_t index, std::uint32_t from, std::uint32_t to) {
    const std::uint32_t line =
        lines[index].empty() ? 0 : parse_number<std::uint32_t>(lines[index]).value_or(0);
    NodeId dependent = nodes[from];
    NodeId dependency = nodes[to];
    if (dependent == none || dependency == none) return;
    if (translation.edges == EdgeMeaning::feeds) std::swap(dependent, dependency);
    translation.builder.add_dependency(dependent, dependency, line);
    if (whole_file_edges != nullptr) whole_file_edges->add(dependent, dependency, line);
  });
}

// Graphs merge by name, which cannot work for a label that one of them gives to several nodes.
void add_unclear_labels(const std::vector<NodeReader>& readers, GraphBuilder& builder) {
  std::map<std::string_view, bool> is_shared;
  for (const NodeReader& reader : readers) {
    for (const auto& [label, shared_here] : reader.names().labels()) {
      const auto [known, is_new] = is_shared.try_emplace(label, shared_here);
      if (is_new || !(known->second || shared_here)) continue;
      builder.add_gap({GapKind::incomplete,
                       fmt::format("one graph has several nodes with the label \"{}\", so it is unclear "
                                   "which of them another graph means",
                                   label),
                       "Give one graph at a time, or add --names id."});
      return;
    }
  }
}

void translate_plain(std::span<const DotGraph> graphs, Translation& translation) {
  GraphBuilder& builder = translation.builder;
  Interner keys;
  std::vector<Node> symbols;
  std::vector<NodeReader> readers;
  std::deque<std::string> merged_texts;
  for (const DotGraph& dot : graphs) {
    read_graph_attributes(dot, builder);
    NodeReader& reader = readers.emplace_back(dot, translation.options, builder);
    if (reader.names().asked_disk()) builder.metadata().depends_on_disk = true;
    for (std::uint32_t index = 0; index < dot.nodes.size(); ++index) {
      if (!reader.is_symbol(index)) continue;
      Node symbol = reader.symbol(index);
      const TextId known = keys.intern(symbol.key);
      if (known == symbols.size()) symbols.push_back(symbol);
      if (!dot.attribute("shard").empty()) merge_variants(symbols[known], symbol, merged_texts);
      if (!merge_into(symbols[known], symbol)) {
        throw reader.nonsense(
            index, "has other attributes in an earlier graph",
            "Give different symbols different ids, or remove the graph that is out of date.");
      }
    }
  }
  add_unclear_labels(readers, builder);
  add_missing_shards(graphs, builder);
  std::vector<NodeId> symbol_nodes;
  symbol_nodes.reserve(symbols.size());
  for (const Node& symbol : symbols) symbol_nodes.push_back(builder.add_node(symbol));

  WholeFileEdges whole_file_edges(symbols, symbol_nodes, builder);
  for (std::size_t number = 0; number < graphs.size(); ++number) {
    const DotGraph& dot = graphs[number];
    const std::vector<NodeId> nodes = dot.map_nodes([&](std::uint32_t index) -> NodeId {
      if (readers[number].is_gap(index)) return none;
      const std::optional<TextId> symbol = symbols.empty() ? std::nullopt : keys.find(dot.nodes[index]);
      return symbol ? symbol_nodes[*symbol] : readers[number].whole_file(index);
    });
    add_gaps(dot, readers[number], nodes, builder);
    add_edges(dot, nodes, translation, symbols.empty() ? nullptr : &whole_file_edges);
  }
}

}  // namespace

Dialect plain_dialect() {
  return {"plain", EdgeMeaning::uses, [](const DotGraph&) { return true; }, translate_plain, true};
}

}  // namespace ripple
