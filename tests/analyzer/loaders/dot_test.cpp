#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/text.hpp"
#include "tests/support/plain_model.hpp"

namespace ripple {
namespace {

std::string load_error(const std::string& text) {
  return error_of([&] { (void)load_text(text, "g.dot"); });
}

std::string repeated(std::string_view pattern, int count) {
  std::string text;
  for (int index = 0; index < count; ++index) text += fmt::format(fmt::runtime(pattern), index);
  return text;
}

TEST(Dot, ReadsListsProductsChainsAndComments) {
  EXPECT_EQ(listing(dot("# note\n a -> b, c /* x */ {a d} -> {e 01} // y\n e -> f -> g")),
            listing(dot(R"(a -> b; a -> c; a -> e; a -> "01"; d -> e; d -> "01"; e -> f; f -> g)")));
}

TEST(Dot, EverySpellingOfAPathIsOneFile) {
  const LoadOptions options{Root({"/home/app", "/link/app"})};
  const Graph graph = dot(
      R"("src/new.h" -> "../x.h"; "./src/new.h" -> "/home/x.h"; "src\new.h" -> "src\\new.h" -> "../../home/x.h";
      "/home/app/src/new.h" "/link/app/src//new.h" "../app/src/../src/new.h")",
      options);
  EXPECT_EQ(listing(graph), listing(dot(R"("src/new.h" -> "../x.h")")));
  EXPECT_EQ(listing(dot(R"("c:\app\a.h")", {Root({"C:\\app"})})), listing(dot(R"("a.h")")));
}

TEST(Dot, SavedFormsReadLikeTheCleanFile) {
  const std::string clean = "// note\ndigraph {\n\"caf\xC3\xA9\\\n.h\" -> b\n}\n";
  const std::string windows = "// note\r\ndigraph {\r\n\"caf\xC3\xA9\\\r\n.h\" -> b\r\n}\r\n";
  const std::string marked = "\xEF\xBB\xBF" + windows;
  for (const std::string& bytes : {windows, marked, transcode(marked, "UTF-8", "UTF-16LE", ""),
                                   transcode(marked, "UTF-8", "UTF-16BE", "")}) {
    EXPECT_EQ(decode_text(bytes, "g.dot"), clean);
  }
  EXPECT_THAT(counts_of(load_text(clean, "g.dot")), testing::Contains(testing::Key("caf\xC3\xA9.h")));
  EXPECT_EQ(listing(dot("charset=latin1; \"caf\xE9\"")), listing(dot("\"caf\xC3\xA9\"")));
}

TEST(Dot, KeepsNamesThatCgraphWouldRename) {
  EXPECT_EQ(counts_of(dot(R"("%foo" -> "%1"; <n> -> "%foo"; x -> "n")")),
            (Counts{{"%1", 4}, {"%foo", 3}, {"n", 2}, {"x", 1}}));
}

TEST(Dot, ReadsVeryLongNamesAndComments) {
  const std::string name(40'000, 'x');
  EXPECT_EQ(counts_of(load_text(fmt::format("/*{0}*/ digraph {{ a -> \"{0}\" //{0}\n }}", name), "g.dot")),
            (Counts{{"a", 1}, {name, 2}}));
}

TEST(Dot, PortsOfRecordsAreNotNames) {
  EXPECT_EQ(counts_of(dot(R"(a [shape=record, label="<p> x"]; a:p:n -> b:s; "c":q -> a)")),
            (Counts{{"a", 2}, {"b", 3}, {"c", 1}}));
  EXPECT_EQ(counts_of(dot("a:n -> b:sw")), (Counts{{"a", 1}, {"b", 2}}));
}

TEST(Dot, SeveralGraphsMergeByName) {
  const Graph graph = load_text(
      R"(digraph { f [file=a]; f -> g } digraph two { g [file=b, returns=Nil]; f [line=3, file=a] })",
      "g.dot");
  EXPECT_EQ(listing(graph), listing(dot("f [file=a, line=3]; g [file=b, returns=Nil]; f -> g")));
  EXPECT_THAT(load_error("digraph { f [file=a] }\ndigraph { f [file=b] }"),
              HasSubstr("g.dot:2: the node \"f\" has other"));
}

TEST(Dot, EdgesAndNamesCanBeWrittenTheOtherWay) {
  const std::string statements = R"(node [label="\N"]; 1 [label="a.c"]; 2 [label="a.h"]; 2 -> 1; b -> 1)";
  EXPECT_EQ(counts_of(dot(statements, {.edges = EdgeMeaning::feeds, .names = NameSource::label})),
            (Counts{{"a.c", 1}, {"a.h", 2}, {"b", 2}}));
}

TEST(Dot, BadInputNamesItsLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", ":1: there is no graph"},
      {"// only\n", ":1: there is no graph"},
      {"Compiling a.c...\ndigraph { a }", ":1: this is not a DOT graph"},
      {"@digraph { a }", ":1: this is not a DOT graph"},
      {std::string("d\0i\0", 4), "NUL byte"},
      {"\ngraph { a -- b }", ":2: this graph is undirected"},
      {"digraph {\na -- b }", ":2: `--`"},
      {"digraph {\na -> b;\n", ":2: the graph ends before"},
      {"digraph {\na -> \"b", ":2: this quote is never closed"},
      {"digraph { a }\n/* b", ":2: this comment is never closed"},
      {"digraph { a }\nb -> c }", ":2: there is text after"},
      {"digraph {\n\"a\nb\" -> ;\n}", ":3: syntax error near ';'"},
      {"digraph {\n# 2024 x\na -> node }", ":3: syntax error"},
      {"digraph {\na [label=x\nb -> c }", ":3: found -> inside a list"},
      {"digraph {\nlib-1 -> a }", ":2: DOT does not read lib-1 as one name"},
      {"digraph {\na -> foo.1 }", "does not read foo.1"},
      {"digraph {\na->src/a.h; }", "does not read src/a.h as"},
      {"digraph {\na ->\xC2\xA0z }", ":2: DOT reads a no-break space"},
      {"digraph {\n0x55d0 }", "does not read 0x55d0"},
      {"digraph {\n1.2.3 }", "does not read 1.2.3"},
      {"digraph {\nc#d -> e\n}", "does not read c#d"},
      {"digraph {\nns::f }", "does not read ns::f"},
      {"digraph {\nlib:foo -> lib:bar }", ":2: DOT reads lib:foo as the node lib"},
      {"digraph {\nx [label=\"record<T>\"]; lib:foo }", ":2: DOT reads lib:foo as the node lib"},
      {"digraph { x [shape=record, label=\"<p>\"] }\ndigraph { x:p }", ":2: DOT reads x:p as the node x"},
      {"digraph {\n" + repeated("\"a\" + ", 2'000) + "\"b\" }",
       ":2: the input is past the limit of 1,000 parts"},
      {"digraph {\n" + repeated('"' + std::string(9'000, 'x') + "\" + ", 200) + "\"b\" }", "limit of 1 MiB"},
      {"digraph {\nNode [label=x] }", ":2: DOT reads Node as a keyword"},
      {"digraph {\n\"a\\\" -> \"b/c\";\n}", ":2: a name ends in a backslash"},
      {"digraph {\nx -> \"a\\\";\n\"b\" -> \"c\";\n}", ":2: a name ends in a backslash"},
      {"digraph {\nf -> g\nf [file=a, line=x]\n\ng }", ":3: the node \"f\" has line=\"x\""},
      {"digraph {\nf [file=a, line=-1] }", ":2: the node \"f\" has line"},
      {"digraph {\nf [file=a, kind=method] }", ":2: the node \"f\" has the unknown kind"},
      {"digraph {\nf [returns=Nil] }", ":2: the node \"f\" has the attributes of a symbol, but no `file`"},
      {"digraph {\nf [external=yes] }", ":2: the node \"f\" has external"},
      {"digraph {\n\"\" -> a }", ":2: the node \"\" has an empty name"},
      {"digraph {\n" + repeated("n{} -> ", 10'000) + "z }", ":2: this statement is longer"},
      {"digraph {\n" + repeated("{{", 5'000), ":2: the input is past the limit of 1,000 levels"},
      {"digraph {\n\"" + std::string(2'000'000, 'x') + "\" }", ":2: the input is past the limit of 1 MiB"},
      {"digraph {\n{" + repeated("a{} ", 5'000) + "} -> {" + repeated("b{} ", 5'000) + "} }",
       "20 million edges"},
      {"digraph {\n" + repeated("a{},", 5'000) + "a -> " + repeated("b{},", 5'000) + "b }",
       "20 million edges"},
      {"digraph { subgraph s {" + repeated("a{} ", 5'000) + "} subgraph s {} -> subgraph \"s\" {} }",
       "20 million edges"},
  };
  for (const auto& [text, expected] : cases) {
    EXPECT_THAT(load_error(text), AllOf(testing::StartsWith("g.dot:"), HasSubstr(expected)))
        << text.substr(0, 60);
    EXPECT_EQ(counts_of(dot("p -> q")), (Counts{{"p", 1}, {"q", 2}}))
        << "state leaked after " << text.substr(0, 60);
  }
}

TEST(Dot, TheEdgeLimitCountsEachNodeOfAnOperandOnce) {
  EXPECT_EQ(counts_of(dot("{" + repeated("a -> b ", 5'000) + "} -> {" + repeated("c \"c\" ", 5'000) + "}")),
            (Counts{{"a", 1}, {"b", 2}, {"c", 3}}));
}

TEST(Dot, ACharsetHoldsForItsOwnGraph) {
  const std::string latin1 = "digraph { charset=latin1; a -> \"caf\xE9\" }\n";
  const std::string utf8 = "digraph { b -> \"caf\xC3\xA9\" }\n";
  for (const std::string& text : {latin1 + utf8, utf8 + latin1})
    EXPECT_EQ(counts_of(load_text(text, "g.dot")), (Counts{{"a", 1}, {"b", 1}, {"caf\xC3\xA9", 3}}));
}

TEST(Dot, RefusesTooManyNodes) {
  EXPECT_THAT(load_error("digraph {" + repeated("{} ", 5'000'001) + "}"), HasSubstr("5 million nodes"));
}

TEST(Dot, AnErrorInAnotherProcessKeepsItsLine) {
  const std::string text = "digraph {\n" + repeated("a{} -> b;\n", 50'000) + "c -> ;\n}";
  EXPECT_THAT(error_of([&] { (void)load_text(text, "g.dot", {.processes = 4}); }),
              HasSubstr("g.dot:50002: syntax error"));
  EXPECT_THAT(error_of([&] {
                (void)load_text(replaced(text, "c -> ;", "a1 [file=a, line=x]"), "g.dot", {.processes = 4});
              }),
              HasSubstr("g.dot:50002:"));
}

}  // namespace
}  // namespace ripple
