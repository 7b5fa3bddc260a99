#include "analyzer/loaders/dot/parser/dot_outline.hpp"

#include <fmt/format.h>

#include <map>
#include <unordered_set>

#include "analyzer/loaders/dot/parser/dot_tokens.hpp"
#include "analyzer/support/limits.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

using Type = DotToken::Type;

using Names = std::unordered_set<std::string_view>;

// One pair of braces. In it, `{a b} -> {c d}` multiplies out.
struct Scope {
  std::string name;
  Names nodes = {};         // Not kept for the top level.
  std::uint64_t tails = 0;  // The size of the operand before the last arrow.
  std::uint64_t operand = 0;
};

// Names that cgraph takes for one give the same text, as may a few others.
std::string without_quoting(std::string_view spelling) {
  std::string name(spelling);
  std::erase_if(name, [](char c) { return contains("\"<>\\\n", {&c, 1}); });
  return name;
}

class Outliner {
 public:
  Outliner(std::string_view text, const std::string& source, std::size_t piece_size)
      : text_(text), tokens_(text, source), piece_size_(piece_size) {}

  std::vector<DotOutline> run() {
    std::vector<DotOutline> outlines;
    while (tokens_.skip_space() < text_.size()) outlines.push_back(outline_graph(outlines.empty()));
    if (outlines.empty()) {
      throw tokens_.error_at(0, "there is no graph here: the file is empty, or holds only comments",
                             "Check that the command which writes it succeeded.");
    }
    return outlines;
  }

 private:
  void advance() {
    previous_ = token_;
    token_ = tokens_.next();
    if (token_.is_name()) measure_name();
    if (token_.type != Type::end) return;
    throw tokens_.error_at(tokens_.offset_of(previous_), "the graph ends before its closing }",
                           "The file was probably cut short. Write it again.");
  }

  // cgraph copies the whole name again for each part that + adds.
  void measure_name() {
    if (!previous_.is('+')) {
      name_start_ = tokens_.offset_of(token_);
      name_size_ = name_parts_ = 0;
    }
    name_size_ += token_.text.size();
    if (name_size_ > token_limit.most) throw token_limit.exceeded(location());
    if (++name_parts_ > name_part_limit.most) throw name_part_limit.exceeded(location());
  }

  void read_header(bool first) {
    const std::size_t start = tokens_.skip_space();
    const auto starts_with = [&](std::string_view keyword) {
      return DotToken{Type::word, text_.substr(start, keyword.size())}.is_keyword(keyword);
    };
    if (starts_with("digraph") || starts_with("strict") || starts_with("graph")) {
      advance();
      outline_.merges_edges = token_.is_keyword("strict");
      if (outline_.merges_edges) advance();
      outline_.cuts = {tokens_.offset_of(token_)};
      if (token_.is_keyword("digraph")) return;
      if (token_.is_keyword("graph")) {
        throw error("this graph is undirected, so it does not say what depends on what",
                    "Write `digraph`, and `a -> b` where a depends on b.");
      }
    }
    if (first) {
      throw tokens_.error_at(start, "this is not a DOT graph: it does not start with `digraph`",
                             "Give a DOT file. If log text comes before the graph, remove it.");
    }
    throw tokens_.error_at(start, "there is text after the graph's closing }",
                           "Remove the text, or the } that ends the graph too early.");
  }

  DotOutline outline_graph(bool first) {
    outline_ = {tokens_.skip_space(), {}};
    read_header(first);
    while (!token_.is('{')) advance();
    scopes_.assign(1, {});
    subgraphs_.clear();
    reopens_subgraph_ = false;
    while (!scopes_.empty()) {
      advance();
      const std::size_t offset = tokens_.offset_of(token_);
      if (offset - outline_.cuts.back() >= piece_size_ && scopes_.size() == 1 && starts_statement()) {
        outline_.cuts.push_back(offset);
      }
      const bool sets_defaults =
          token_.is('[') &&
          (previous_.is_keyword("node") || previous_.is_keyword("edge") || previous_.is_keyword("graph"));
      if (scopes_.size() == 1 && (sets_defaults || token_.is('='))) outline_.last_setting = offset;
      read_token();
    }
    if (reopens_subgraph_) outline_.cuts.resize(1);
    if (outline_.has_keys) {
      outline_.cuts = {outline_.start};
      outline_.merges_edges = false;
    }
    outline_.cuts.push_back(tokens_.offset_of(token_) + 1);
    return std::move(outline_);
  }

  [[nodiscard]] bool starts_statement() const {
    const bool after_statement = previous_.is(';') || previous_.is(']') || previous_.is('}') ||
                                 (previous_.is_name() && !previous_.is_keyword("subgraph"));
    return after_statement && token_.is_name();
  }

  void read_token() {
    if (token_.is_keyword("subgraph")) {
      subgraph_name_ = "";
    } else if (token_.is_name()) {
      read_name();
    } else if (token_.type == Type::arrow) {
      if (token_.text == "--")
        throw error("`--` is an edge without a direction", "Write `a -> b` where a depends on b.");
      Scope& scope = scopes_.back();
      scope.tails = std::exchange(scope.operand, 0);
    } else if (token_.is('[')) {
      read_attributes();
    } else if (token_.is('{')) {
      if (scopes_.size() > nesting_limit.most) throw nesting_limit.exceeded(location());
      scopes_.push_back({std::exchange(subgraph_name_, std::nullopt).value_or("")});
    } else if (token_.is('}')) {
      close_scope();
    } else if (token_.is(':') && previous_.type == Type::word) {
      read_port();
    }
  }

  void read_name() {
    if (subgraph_name_) {
      *subgraph_name_ += (subgraph_name_->empty() ? "=" : "") + without_quoting(token_.text);
      return;
    }
    if (previous_.is(':') || previous_.is('=')) return;
    if (!previous_.is('+')) add_operand(1, previous_.is(','));
    if (scopes_.size() == 1) return;
    const std::string_view name = token_.text;
    scopes_.back().nodes.insert(
        previous_.is('+') ? text_.substr(name_start_, tokens_.offset_of(token_) + name.size() - name_start_)
        : name.starts_with('"') ? name.substr(1, name.size() - 2)
                                : name);
  }

  void add_operand(std::uint64_t size, bool extends_list) {
    Scope& scope = scopes_.back();
    if (scope.operand > 0 && !extends_list) scope.tails = scope.operand = 0;
    scope.operand += size;

    edges_ += scope.tails * size;
    if (edges_ > edge_limit.most) throw edge_limit.exceeded(location());
  }

  void close_scope() {
    Scope closed = std::move(scopes_.back());
    scopes_.pop_back();
    if (scopes_.empty()) return;
    if (scopes_.size() > 1) scopes_.back().nodes.insert(closed.nodes.begin(), closed.nodes.end());
    const Names* nodes = &closed.nodes;
    if (!closed.name.empty()) {
      // A reopened subgraph brings back its earlier nodes and defaults.
      const auto [known, is_new] = subgraphs_.try_emplace(closed.name);
      reopens_subgraph_ = reopens_subgraph_ || !is_new;
      known->second.merge(closed.nodes);
      nodes = &known->second;
    }
    add_operand(nodes->size(), false);
  }

  void read_attributes() {
    const DotToken owner = previous_;
    const bool odd_keyword =
        (owner.is_keyword("node") || owner.is_keyword("edge") || owner.is_keyword("graph")) &&
        owner.text.front() < 'a';
    const bool sets_node_name = owner.is_keyword("node");
    while (!token_.is(']')) {
      advance();
      if (token_.is('{') || token_.is('}') || token_.is('[') || token_.type == Type::arrow) {
        throw error(fmt::format("found {} inside a list of attributes", token_.text),
                    "Close the list with ].");
      }
      if (token_.is('=') && may_spell_key(previous_)) outline_.has_keys = true;
      if (odd_keyword && token_.is('=') &&
          (previous_.text == "file" || (sets_node_name && previous_.text == "label"))) {
        throw error(fmt::format("DOT reads {} as a keyword that sets defaults, not as a node", owner.text),
                    "If it is a node, put it in double quotes. If not, write it in lower case.");
      }
    }
  }

  [[nodiscard]] bool may_spell_key(const DotToken& name) const {
    return name.type == Type::word ? name.text == "key"
                                   : name_parts_ > 1 || without_quoting(name.text) == "key";
  }

  void read_port() {
    const DotToken node = previous_;
    if (tokens_.offset_of(node) > 0 && text_[tokens_.offset_of(node) - 1] == ':') return;
    advance();
    if (!token_.is_name()) throw error("a colon has no port after it", "Put the name in double quotes.");
    if (token_.type != Type::word || !is_one_of(token_.text, "n ne e se s sw w nw c _"))
      outline_.ports.push_back({node.text, token_.text});
  }

  [[nodiscard]] Location location() const { return tokens_.location_at(tokens_.offset_of(token_)); }
  [[nodiscard]] Error error(const std::string& message, const std::string& remedy) const {
    return tokens_.error_at(tokens_.offset_of(token_), message, remedy);
  }

  std::string_view text_;
  DotTokens tokens_;
  std::size_t piece_size_;
  DotToken token_;
  DotToken previous_;
  std::vector<Scope> scopes_;
  DotOutline outline_;
  std::optional<std::string> subgraph_name_;  // From the keyword to the brace. Empty if it has none.
  std::map<std::string, Names> subgraphs_;
  bool reopens_subgraph_ = false;
  std::size_t name_start_ = 0;
  std::size_t name_size_ = 0;
  std::size_t name_parts_ = 0;
  std::uint64_t edges_ = 0;
};

}  // namespace

std::vector<DotOutline> outline_dot(std::string_view text, const std::string& source,
                                    std::size_t piece_size) {
  if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos) {
    throw Error(
        "this is not a DOT graph: it holds a NUL byte, as in a binary file or UTF-16 without its mark",
        "Give a DOT file, saved as UTF-8.", {source, line_at(text, nul)});
  }
  return Outliner(text, source, piece_size).run();
}

bool starts_with_graph(std::string_view text) {
  try {
    const DotToken first = DotTokens(text, "").next();
    return first.is_keyword("digraph") || first.is_keyword("strict") || first.is_keyword("graph");
  } catch (const Error&) {
    return false;
  }
}

}  // namespace ripple
