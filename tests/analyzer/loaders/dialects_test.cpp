#include <fmt/format.h>

#include "analyzer/advice/assumptions.hpp"
#include "analyzer/impact/comparison.hpp"
#include "analyzer/impact/ranking.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/text.hpp"
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

// "dialect: name=count ... | name=count ...", the project's rows before the bar.
std::string reading_of(const std::string& text, const LoadOptions& options = {}) {
  const Project project = whole_project(load_text(text, "g.dot", options));
  std::string own;
  std::string others;
  for (const FileCount& row : rank_files(project, project.counts({}))) {
    (project.selection.in_project[row.file] ? own : others) +=
        fmt::format(" {}={}", project.graph.file_name(row.file), row.count);
  }
  return fmt::format("{}:{} |{}", project.graph.metadata().format, own, others);
}

TEST(Dialects, ClangGraphsMergeByNameAndGetTheirSlashBack) {
  const auto unit = [](const std::string& source) {
    return R"(digraph "dependencies" { header_1 [label="opt/app/x/../a.h"]; header_0 [label=")" + source +
           R"("]; header_2 [label="usr/include/b.h"]; header_0 -> header_1 -> header_2 })";
  };
  EXPECT_EQ(reading_of(unit("./one.c") + unit("opt/app/two.c"), {Root({"/opt/app"})}),
            "clang: one.c=1 two.c=1 a.h=3 | usr/include/b.h=4");
  EXPECT_EQ(reading_of("digraph dependencies { a [label=x] }"), "plain: a=1 |");
}

TEST(Dialects, NinjaWalksThroughRulesAndSkipsOrderOnlyEdges) {
  const std::string text = R"(digraph ninja { rankdir="LR"
    "0x1" [label="a.c"] "0x2" [label="cc", shape=ellipse] "0x3" [label="a.o"] "0x4" [label="stamp"] "0x6" [label="all"]
    "0x1" -> "0x2" [arrowhead=none] "0x4" -> "0x2" [style=dotted] "0x2" -> "0x3" "0x2" -> "0x5" "0x3" -> "0x6" [label=" phony"] })";
  EXPECT_EQ(reading_of(text), "ninja: a.o=1 stamp=1 a.c=3 |");
  EXPECT_EQ(listing(load_text(text, "")), listing(load_text(replaced(text, "0x", "0x7f"), "")));
  EXPECT_THAT(load_text(text, "").gaps().at(0).remedy, HasSubstr("build folder"));
}

TEST(Dialects, CMakeDropsItsLegendAndAliases) {
  EXPECT_EQ(reading_of(R"x(digraph "P" { subgraph clusterLegend { legendNode0 -> legendNode1 }
    "node0" [label="core\n(P::core)", shape=octagon] "node1" [label="m", shape=septagon] "node2" [label="app", shape=egg]
    "node2" -> "node0" [style=dotted] "node0" -> "node1" })x"),
            "cmake: app=1 core=2 | m=3");
}

TEST(Dialects, BazelSplitsSharedNodesAndRefusesLostNames) {
  EXPECT_EQ(reading_of("digraph mygraph { \"//a:x\\n//a:y\" -> \"@e//:z\\n//:caf\xC3\x83\xC2\xA9\" }"),
            "bazel: //a:x=1 //a:y=1 //:caf\xC3\xA9=3 | @e//:z=3");
  EXPECT_THAT(error_of([] { reading_of(R"(digraph mygraph { "//a:x\n...and 9 more items" })"); }),
              HasSubstr("--nograph:factored"));
}

TEST(Dialects, JdepsJoinsBothSpellingsOfAClass) {
  EXPECT_EQ(
      reading_of("digraph \"x.jar\" { \n\n\t// Path: x.jar\n"
                 R"x("a.A" -> "a.B (x.jar)"; "a.B" -> "sun.U (JDK internal API (jdk.unsupported))"; })x"),
      "jdeps: a.A=1 a.B=2 | sun.U=3");
}

TEST(Dialects, MavenHasOneNodeForAnArtifact) {
  EXPECT_EQ(
      reading_of(R"x(digraph "g:app:jar:1" { "g:app:jar:1" -> {"g:left:jar:1:compile" "g:right:jar:1:test"}
    "g:left:jar:1:compile" -> "g:base:jar:2:compile" "g:right:jar:1:test" -> "(g:base:jar:1:test - omitted for conflict with 2)" })x"),
      "maven: g:app=1 g:left=2 g:right=2 g:base=4 |");
}

TEST(Dialects, SwiftSnakemakeNixAndTerraform) {
  EXPECT_EQ(reading_of(R"(digraph DependenciesGraph { "/u/app" [label="app\n/u/app\nunspecified"]
    "https://x.example/log" [label="log\nhttps://x.example/log\n1.0"] "/u/app" -> "https://x.example/log" })"),
            "swiftpm: app=1 log=2 |");
  EXPECT_EQ(reading_of("digraph snakemake_dag { 0 [label=all] 1 [label=fetch] 1 -> 0 }"),
            "snakemake: all=1 fetch=2 |");
  EXPECT_EQ(
      reading_of(fmt::format(R"(digraph G {{ "{0}-libc" -> "/nix/store/{0}-app" }})", std::string(32, 'z'))),
      fmt::format("nix: {0}-app=1 {0}-libc=2 |", std::string(32, 'z')));
  EXPECT_EQ(
      reading_of(
          R"x(digraph { "[root] root" -> "[root] a.b (expand)" -> "[root] module.m (close)" -> "[root] module.m.c.d" })x"),
      "terraform: a.b=1 module.m.c.d=2 |");
}

TEST(Dialects, AGraphThatOnlyResemblesADialectIsPlain) {
  for (const std::string text :
       {R"(digraph { node [fontsize=9, shape=box] node0 [label=a] node1 [label=b] node0 -> node1 })",
        R"(digraph G { bgcolor="#111111"; a -> b })",
        R"(digraph g { Node1 [label=a] Node2 [label=b] Node1 -> Node2 })",
        R"(digraph G { "a.cr" -> "c.cr" "b.cr" -> "c.cr" })", R"(digraph DependenciesGraph { a -> b })"})
    EXPECT_THAT(reading_of(text), testing::StartsWith("plain:")) << text;
}

TEST(PlainNames, LabelsNameNodesWhoseIdsAreGenerated) {
  for (const std::string prefix : {"", "Node", "u", "_", "task ", "0x55d0a"}) {
    const std::string text =
        fmt::format(R"(digraph {{ "{0}0" [label=app] "{0}1" [label=net] "{0}0" -> "{0}1" }})", prefix);
    EXPECT_EQ(reading_of(text), "plain: app=1 net=2 |");
    EXPECT_EQ(reading_of(text, {.names = NameSource::id}), fmt::format("plain: {0}0=1 {0}1=2 |", prefix));
  }
  EXPECT_EQ(reading_of(R"(digraph { "a1.c" [label=x] "a2.c" [label=y] })"), "plain: a1.c=1 a2.c=1 |");
  EXPECT_EQ(
      reading_of(
          R"(digraph { 1 [shape=record, label="{<p> a\<b\>|1.0}"] 2 [label=<<b>c&amp;d</b><br/>2.0>] })"),
      "plain: a<b> 1.0=1 c&d 2.0=1 |");
}

TEST(PlainNames, EqualLabelsStayApart) {
  const std::string text = "digraph { 0 [label=one] 1 [label=util] 2 [label=util] 0 -> 1 }";
  EXPECT_EQ(reading_of(text), "plain: one=1 util (2)=1 util (1)=2 |");
  EXPECT_THAT(load_text(text, "").gaps(), testing::IsEmpty());
  EXPECT_EQ(load_text(text + "digraph { 0 [label=util] }", "").gaps().at(0).kind, GapKind::incomplete);
}

TEST(PlainNames, ALineBreakIsNoSeparator) {
  EXPECT_EQ(reading_of(R"(digraph { "plot\ntools" "a.c\l9 lines\l" "src\new.h" "https://x.example//y" })"),
            "plain: a.c 9 lines=1 https://x.example//y=1 plot tools=1 src/new.h=1 |");
  EXPECT_EQ(reading_of(R"(digraph { "src\lib" "src\core" })"), "plain: src/core=1 src/lib=1 |");
}

TEST(PlainNames, ArrowsCountAsTheyAreDrawn) {
  EXPECT_EQ(listing(dot("a -> b [dir=back]; c -> d [dir=both]; e -> f [style=invis]")),
            listing(dot("b -> a; c -> d -> c; e; f")));
}

using PublishedGraphs = Sandbox;

TEST_F(PublishedGraphs, ASlashBeforeRelativeNamesIsDroppedOnlyIfTheyAreThere) {
  write_graph("g.dot", R"("/main.dart" -> "/src/a.dart"; stats)");
  EXPECT_THAT(run("ripple report g.dot"), Refuses("--root"));
  EXPECT_THAT(run("mkdir src; touch main.dart src/a.dart; ripple affected g.dot src/a.dart"),
              Prints("main.dart\nsrc/a.dart\n"));
}

TEST_F(PublishedGraphs, AChangeReachesEveryNodeWithItsLabel) {
  write_graph("g.dot", "0 [label=one] 1 [label=two] 2 [label=util] 3 [label=util] 0 -> 2 1 -> 3");
  EXPECT_THAT(run("ripple affected g.dot util"), Prints(HasSubstr("one\ntwo\n")));
}

TEST_F(PublishedGraphs, PicturesAndLocksInAFolderAreLeftOut) {
  write_graph("graphs/g.dot", "a -> b");
  ASSERT_THAT(run("ripple draw graphs -o graphs/p.dot && ripple draw graphs -o graphs/p.dot"), Succeeds());
  EXPECT_THAT(run("ln -s user@1 'graphs/.#g.dot'; echo x > graphs/._g.dot; ripple report graphs"),
              Prints("a: 1\nb: 2\n\nTotal files: 2\n"));
  EXPECT_THAT(run("ripple report graphs/p.dot"), Refuses("picture"));
}

TEST_F(PublishedGraphs, DoxygensFolderGivesWhatTheCompilerReads) {
  if (!has_program("doxygen")) GTEST_SKIP() << "needs doxygen";
  for (const auto& [name, includes] :
       std::map<std::string, Names>{{"src/main.c", {"sub/api.h"}},
                                    {"src/api.c", {"other/util.h"}},
                                    {"include/sub/api.h", {"util.h"}},
                                    {"include/sub/util.h", {"types_with_a_name_that_is_wrapped.h"}},
                                    {"include/other/util.h", {}},
                                    {"include/sub/types_with_a_name_that_is_wrapped.h", {}}}) {
    std::string text;
    for (const std::string& include : includes) text += fmt::format("#include \"{}\"\n", include);
    write(name, text + "struct s { struct s* next; };\n");
  }
  const std::string doxygen =
      "printf '%s\\n' 'INPUT=src include' {RECURSIVE,EXTRACT_ALL,HAVE_DOT}=YES "
      "{DOT_CLEANUP,GENERATE_LATEX}=NO ";
  ASSERT_THAT(run("bash -c \"" + doxygen + " | doxygen -\""), Succeeds());
  EXPECT_THAT(run("ripple affected html include/sub/types_with_a_name_that_is_wrapped.h"),
              Prints("include/sub/api.h\ninclude/sub/types_with_a_name_that_is_wrapped.h\ninclude/sub/"
                     "util.h\nsrc/main.c\n"));
  EXPECT_THAT(run("ripple affected html include/other/util.h"), Prints("include/other/util.h\nsrc/api.c\n"));
  ASSERT_THAT(run("bash -c \"" + doxygen + "MAX_DOT_GRAPH_DEPTH=1 | doxygen -\""), Succeeds());
  EXPECT_THAT(run("ripple affected html/main_8c__incl.dot src/main.c"), Refuses("has left out"));
  EXPECT_THAT(run("ripple affected html include/sub/util.h"), Prints(HasSubstr("src/main.c")));
}

TEST(Dialects, JavaScriptAndPythonTools) {
  EXPECT_EQ(reading_of(R"(digraph G { bgcolor="#111111"; node [color="#c6c5fe"]; "a.js" -> "../b.js" })"),
            "madge: a.js=1 ../b.js=2 |");
  EXPECT_EQ(reading_of(R"(strict digraph "dependency-cruiser output" { "s/a.js" [label=<a.js> URL="s/a.js"]
    "fs" [URL="https://nodejs.org/api/fs.html"] "s/a.js" -> {"fs" "./gone"} })"),
            "dependency-cruiser: s/a.js=1 | ./gone=2 fs=2");
  EXPECT_EQ(reading_of(R"(digraph "packages_p" { rankdir=BT charset="utf-8" "p.a" -> "p.b" })"),
            "pyreverse: p.a=1 p.b=2 |");
  EXPECT_THAT(error_of([] { reading_of(R"(digraph "classes_p" { rankdir=BT charset="utf-8" A })"); }),
              HasSubstr("class diagram"));
  const std::string pydeps =
      R"(digraph G { concentrate = true; node [fontname=Helvetica,fontsize=10]; p_a [label="p\.\na"]; p_a -> b })";
  EXPECT_THAT(error_of([&] { reading_of(pydeps); }), HasSubstr("--edges feeds"));
  EXPECT_EQ(reading_of(pydeps, {.edges = EdgeMeaning::feeds}), "pydeps: b=1 p.a=2 |");
  EXPECT_EQ(reading_of(pydeps, {.dialect = "plain"}), "plain: p_a=1 b=2 |");
}

TEST(Dialects, CrystalMarksFilteredFilesAndWarnsOfAForest) {
  const std::string first = "digraph G {\n  \"a.cr\" -> \"b.cr\"\n";
  EXPECT_EQ(reading_of(first + "  \"b.cr\" -> \"x.cr\" [label=\"filtered\"]\n}"),
            "crystal: a.cr=1 b.cr=2 | x.cr=3");
  EXPECT_THAT(load_text(first + "}", "").gaps().at(0).reason, HasSubstr("--verbose"));
}

TEST(Dialects, ElixirRecompilesByEdgeLabel) {
  const Graph graph = load_text(
      R"x(digraph "xref graph" { caller -> changed; top -> caller; macro_user -> caller [label="(compile)"]
    struct_user -> changed [label="(export)"] })x",
      "");
  EXPECT_THAT(affected_by(graph, "changed", {Mode::signature, EditScope::body}),
              ElementsAre("changed", "macro_user"));
  EXPECT_THAT(affected_by(graph, "changed", {Mode::signature}),
              ElementsAre("changed", "macro_user", "struct_user"));
  EXPECT_EQ(counts_of(graph, {Mode::signature, EditScope::body})["changed"], 2);
  EXPECT_EQ(counts_of(graph)["changed"], 5);
  EXPECT_EQ(counts_of(graph, {Mode::function}), counts_of(graph));
  const Comparison same(graph, graph);
  const FileId changed = file_id(graph, "changed");
  EXPECT_EQ(affected_names(graph, spread(Flow(graph, Mode::signature), same.edits({&changed, 1}))).size(), 3);
}

TEST(Dialects, ACutOfARunTimeEdgeStopsWhatItCarried) {
  const Graph graph = load_text(R"x(digraph "xref graph" { a -> b [label="(compile)"]; b -> c })x", "");
  EXPECT_THAT(affected_by(graph, "c", {Mode::signature}), ElementsAre("a", "c"));
  const Graph cut = assuming(graph, {}, uses_between(graph, file_id(graph, "b"), file_id(graph, "c")));
  EXPECT_THAT(affected_by(cut, "c", {Mode::signature}), ElementsAre("c"));
  EXPECT_THAT(affected_by(cut, "b", {Mode::signature}), ElementsAre("a", "b"));
}

TEST(Dialects, ChoosingNamesKeepsTheDialect) {
  EXPECT_EQ(reading_of(R"(digraph mygraph { "//a:x\n//a:y" })", {.names = NameSource::label}),
            "bazel: //a:x=1 //a:y=1 |");
}

Names rows_in(const std::string& path) {
  Names rows;
  const std::string text = is_there(path) ? read_text(path) : "";
  for (const std::string_view line : split(text, "\n")) rows.insert(replaced(line, "\t", ": "));
  rows.erase("");
  return rows;
}

Names report_rows(const Outcome& outcome) {
  return Outcome{0, outcome.out.substr(0, outcome.out.find("\nTotal files"))}.lines();
}

class Producers : public Sandbox {
 protected:
  void expect_recorded_counts(const std::string& fixtures) const {
    const std::vector<std::string> graphs = files_below(fixtures, {".dot"});
    ASSERT_THAT(graphs, Not(testing::IsEmpty()));
    for (const std::string& path : graphs) {
      if (contains(path, "/lossy/")) continue;
      const std::string stem = path.substr(0, path.size() - 4);
      const std::string edges =
          stem.ends_with("pydeps") ? " --edges feeds" : (contains(stem, "pydeps") ? " --edges uses" : "");
      const std::string command = fmt::format("ripple report '{}'{}", path, edges);
      Names expected = rows_in(stem + ".expected.tsv");
      EXPECT_EQ(report_rows(run(command)), expected) << path;
      expected.merge(rows_in(stem + ".external.tsv"));
      EXPECT_EQ(report_rows(run(command + " --all")), expected) << path;
    }
  }
};

TEST_F(Producers, RealOutputGivesTheRecordedCounts) {
  const std::string fixtures = source_dir + "/tests/fixtures/producers";
  expect_recorded_counts(fixtures);
  EXPECT_EQ(report_rows(run("ripple report --mode signature --edit body " + fixtures + "/mix-xref.dot")),
            rows_in(fixtures + "/mix-xref.recompiled.tsv"));
}

TEST_F(Producers, LargeProjectsGiveTheReferenceCounts) {
  const std::string graphs = reference_data("producers/large");
  if (graphs.empty()) GTEST_SKIP() << "the reference graphs are not here";
  expect_recorded_counts(graphs);
  EXPECT_THAT(run("ripple report " + graphs + "/lossy/bazel-truncated-bazel.dot"),
              Refuses("--nograph:factored"));
}

}  // namespace
}  // namespace ripple
