// The scan and the pieces against cgraph, used in the usual way on the whole text.
#include <cgraph.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analyzer/loaders/dot/dot_parser.hpp"
#include "analyzer/support/text.hpp"
#include "tests/support/plain_model.hpp"

extern "C" [[gnu::weak]] int aaglex_destroy();
extern "C" [[gnu::weak]] int aaglex_init(void** lexer);

namespace ripple {
namespace {

using Facts = std::set<std::string>;

std::optional<Facts> read_whole(const std::string& text) {
  agseterr(AGMAX);
  agreseterrors();
  const std::unique_ptr<Agraph_t, decltype(&agclose)> graph(agmemread(text.c_str()), &agclose);
  if (aaglex_destroy != nullptr && aaglex_init == nullptr) aaglex_destroy();
  if (!graph || agerrors() > 0) return std::nullopt;
  const auto value = [](void* object) {
    const char* const found = agget(object, std::string("k").data());
    return std::string(found == nullptr ? "" : found);
  };
  Facts facts{"k=" + value(graph.get())};
  for (Agnode_t* node = agfstnode(graph.get()); node != nullptr; node = agnxtnode(graph.get(), node)) {
    const std::string name = agnameof(node);
    facts.insert(fmt::format("{} k={}", name, value(node)));
    for (Agedge_t* edge = agfstout(graph.get(), node); edge != nullptr; edge = agnxtout(graph.get(), edge))
      facts.insert(fmt::format("{} -> {} k={}", name, agnameof(aghead(edge)), value(edge)));
  }
  return facts;
}

std::optional<Facts> read_in_pieces(const std::string& text, std::size_t piece_size, unsigned processes) try {
  const DotGraph graph = std::move(parse_dot(text, "g.dot", {processes, piece_size, 1}).front());
  const DotAttributes::Column of_node = graph.node_attributes["k"];
  const DotAttributes::Column of_edge = graph.edge_attributes["k"];
  Facts facts{fmt::format("k={}", graph.attribute("k"))};
  for (std::uint32_t node = 0; node < graph.nodes.size(); ++node)
    facts.insert(fmt::format("{} k={}", graph.nodes[node], of_node[node]));
  for (std::uint32_t edge = 0; edge < graph.edges.size(); ++edge) {
    facts.insert(fmt::format("{} -> {} k={}", graph.nodes[graph.edges[edge].from],
                             graph.nodes[graph.edges[edge].to], of_edge[edge]));
  }
  return facts;
} catch (const Error&) {
  return std::nullopt;
}

class RandomDot {
 public:
  explicit RandomDot(std::uint32_t seed) : random_(seed) {}

  std::string graph() {
    return pick({"digraph {", "strict digraph g {", "DiGraph \"ab\"\n{"}) + statements(0) + "}";
  }

  // Drops, repeats or swaps a few words.
  std::string damaged(const std::string& text) {
    std::vector<std::string_view> words = split(text, " ");
    for (std::uint32_t left = 1 + below(random_, 2); left > 0 && words.size() > 5; --left) {
      const auto any = [&] { return words.begin() + 4 + below(random_, words.size() - 5); };
      const std::string_view word = *any();
      below(random_, 2) == 0 ? words.erase(any()) : words.insert(any(), word);
    }
    return fmt::to_string(fmt::join(words, " "));
  }

 private:
  std::string pick(const std::vector<std::string>& choices) {
    return choices[below(random_, choices.size())];
  }

  std::string name() {
    return pick({"a", "b", "c", "d", "ab", "\"ab\"", "\"a\" + \"b\"", "<ab>", "\"a\\\nb\"", "\"\"", "1",
                 "-.5", "\"{\"", "\"x\\\"y\"", "\"node\"", "\"//\""});
  }

  std::string attributes() {
    return "[ " + pick({"k", "k", "\"k\"", "j", "key", "\"ke\" + \"y\""}) + " = " +
           pick({"1", "2", "3", "\"\""}) + pick({" ]", " , ]", " ] [ j = 1 ]"});
  }

  std::string operand(int depth) {
    if (depth < 2 && below(random_, 5) == 0)
      return pick({"", "subgraph ", "subgraph " + name() + ' '}) + "{ " + statements(depth + 1) + "}";
    return name() + pick({"", "", "", ":n", " , " + name()});
  }

  std::string statement(int depth) {
    switch (below(random_, 8)) {
      case 0:
        return pick({"node", "edge", "graph"}) + " [ k = " + pick({"4", "5", "\"\""}) + " ]";
      case 1:
        return "k = " + pick({"6", "\"\""});
      case 2:
        return operand(depth);
      case 3:
        return name() + ' ' + attributes();
      case 4:
        return operand(depth) + " -> " + operand(depth) + " -> " + operand(depth);
      default:
        return operand(depth) + " -> " + operand(depth) + ' ' + pick({"", attributes()});
    }
  }

  std::string statements(int depth) {
    std::string text = " ";
    for (std::uint32_t left = below(random_, depth == 0 ? 12 : 3); left > 0; --left)
      text += statement(depth) + pick({" ", "\n", " ; ", " /*}*/ ", " //{\n"});
    return text;
  }

  std::mt19937 random_;
};

TEST(DotProperty, PiecesOfAnySizeInAnyNumberOfProcessesGiveWhatCgraphReads) {
  int damaged_but_read = 0;
  for (std::uint32_t seed = 0; seed < 4'000; ++seed) {
    RandomDot random(seed);
    const std::string text = random.graph();
    const std::optional<Facts> whole = read_whole(text);
    ASSERT_TRUE(whole) << text;
    ASSERT_EQ(read_in_pieces(text, 1, seed % 16 == 0 ? 3 : 1), whole) << text;
    ASSERT_EQ(read_in_pieces(text, 40, 1), whole) << text;

    // Ripple refuses more than cgraph does, but what it reads is the same.
    const std::string damaged = random.damaged(text);
    const std::optional<Facts> read = read_in_pieces(damaged, 1, 1);
    if (!read) continue;
    ASSERT_EQ(read, read_whole(damaged)) << damaged;
    ++damaged_but_read;
  }
  EXPECT_GT(damaged_but_read, 200);
}

TEST(DotPieces, DefaultsApplyOnlyToLaterNodesInScope) {
  EXPECT_EQ(read_in_pieces("digraph { a; node [k=1]; a -> b; { node [k=2]; c; b } d [k=3]; e }", 1, 1),
            (Facts{"k=", "a k=", "a -> b k=", "b k=1", "c k=2", "d k=3", "e k=1"}));
}

}  // namespace
}  // namespace ripple
