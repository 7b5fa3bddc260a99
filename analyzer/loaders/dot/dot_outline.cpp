#include "analyzer/loaders/dot/dot_outline.hpp"

#include <fmt/format.h>

#include <map>

#include "analyzer/loaders/dot/dot_tokens.hpp"
#include "analyzer/support/limits.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

using Type = DotToken::Type;

// An upper bound on the edges inside one pair of braces, where `{a b} -> {c d}` multiplies out.
struct Scope {
  std::string_view name;
  std::uint64_t names = 0;
  std::uint64_t tails = 0;  // The size of the operand before the last arrow.
  std::uint64_t operand = 0;
};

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
    if (token_.type != Type::end) return;
    throw tokens_.error_at(tokens_.offset_of(previous_), "the graph ends before its closing }",
                           "The file was probably cut short. Write it again.");
  }

  void read_header(bool first) {
    const std::size_t start = tokens_.skip_space();
    const auto starts_with = [&](std::string_view keyword) {
      return DotToken{Type::word, text_.substr(start, keyword.size())}.is_keyword(keyword);
    };
    if (starts_with("digraph") || starts_with("strict") || starts_with("graph")) {
      advance();
      if (token_.is_keyword("strict")) advance();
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
    DotOutline outline{{tokens_.skip_space()}};
    read_header(first);
    while (!token_.is('{')) advance();
    scopes_.assign(1, {});
    subgraph_sizes_.clear();
    reopens_subgraph_ = false;
    while (!scopes_.empty()) {
      advance();
      const std::size_t offset = tokens_.offset_of(token_);
      if (offset - outline.cuts.back() >= piece_size_ && scopes_.size() == 1 && starts_statement()) {
        outline.cuts.push_back(offset);
      }
      const bool sets_defaults =
          token_.is('[') &&
          (previous_.is_keyword("node") || previous_.is_keyword("edge") || previous_.is_keyword("graph"));
      if (scopes_.size() == 1 && (sets_defaults || token_.is('='))) outline.last_setting = offset;
      read_token();
    }
    // A reopened subgraph brings back its earlier nodes and defaults, so cgraph must see it all at once.
    if (reopens_subgraph_) outline.cuts.resize(1);
    outline.cuts.push_back(tokens_.offset_of(token_) + 1);
    return outline;
  }

  [[nodiscard]] bool starts_statement() const {
    const bool after_statement = previous_.is(';') || previous_.is(']') || previous_.is('}') ||
                                 (previous_.is_name() && !previous_.is_keyword("subgraph"));
    return after_statement && token_.is_name();
  }

  void read_token() {
    if (token_.is_name()) {
      if (previous_.is_keyword("subgraph")) subgraph_name_ = token_.text;
      const bool is_node = !token_.is_keyword("subgraph") && subgraph_name_.empty();
      if (is_node && !previous_.is(':') && !previous_.is('+')) add_operand(1, previous_.is(','));
    } else if (token_.type == Type::arrow) {
      if (token_.text == "--")
        throw error("`--` is an edge without a direction", "Write `a -> b` where a depends on b.");
      Scope& scope = scopes_.back();
      scope.tails = std::exchange(scope.operand, 0);
    } else if (token_.is('[')) {
      read_attributes();
    } else if (token_.is('{')) {
      if (scopes_.size() > nesting_limit.most) throw nesting_limit.exceeded(location());
      scopes_.push_back({std::exchange(subgraph_name_, {})});
    } else if (token_.is('}')) {
      close_scope();
    } else if (token_.is(':') && previous_.type == Type::word) {
      check_port();
    }
  }

  void add_operand(std::uint64_t size, bool extends_list) {
    Scope& scope = scopes_.back();
    if (scope.operand > 0 && !extends_list) scope.tails = scope.operand = 0;
    scope.operand += size;
    scope.names += size;
    edges_ += scope.tails * size;
    if (edges_ > edge_limit.most) throw edge_limit.exceeded(location());
  }

  void close_scope() {
    Scope closed = scopes_.back();
    scopes_.pop_back();
    if (!closed.name.empty()) {
      const std::string_view name =
          closed.name.starts_with('"') ? closed.name.substr(1, closed.name.size() - 2) : closed.name;
      const auto [known, is_new] = subgraph_sizes_.try_emplace(name, 0);
      reopens_subgraph_ = reopens_subgraph_ || !is_new;
      closed.names = known->second = std::min(known->second + closed.names, node_limit.most);
    }
    if (!scopes_.empty()) add_operand(closed.names, false);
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
      if (odd_keyword && token_.is('=') &&
          (previous_.text == "file" || (sets_node_name && previous_.text == "label"))) {
        throw error(fmt::format("DOT reads {} as a keyword that sets defaults, not as a node", owner.text),
                    "If it is a node, put it in double quotes. If not, write it in lower case.");
      }
    }
  }

  // `lib:foo` is the node lib with the port foo, which only a record or an HTML table can have.
  void check_port() {
    const DotToken node = previous_;
    if (!has_ports_) {
      has_ports_ = contains(text_, "<") &&
                   (contains(text_, "record") || contains(text_, "PORT=") || contains(text_, "port="));
    }
    if (*has_ports_) return;
    if (tokens_.offset_of(node) > 0 && text_[tokens_.offset_of(node) - 1] == ':') return;
    advance();
    if (token_.type == Type::word && is_one_of(token_.text, "n ne e se s sw w nw c _")) return;
    throw error(fmt::format("DOT reads {0}:{1} as the node {0}, with a port", node.text, token_.text),
                fmt::format("Put the name in double quotes: \"{}:{}\".", node.text, token_.text));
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
  std::string_view subgraph_name_;  // Between a subgraph's name and its brace.
  std::map<std::string_view, std::uint64_t> subgraph_sizes_;
  bool reopens_subgraph_ = false;
  std::optional<bool> has_ports_;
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

}  // namespace ripple
