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

TEST(Dialects, JavaScriptAndPythonTools) {
  EXPECT_EQ(reading_of(R"(digraph G { bgcolor="#111111"; "a.js" -> "../b.js" })"),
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

using Producers = Sandbox;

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

TEST_F(Producers, RealOutputGivesTheReferenceCounts) {
  const std::string producers = reference_data("producers");
  if (producers.empty()) GTEST_SKIP() << "the reference graphs are not here";
  for (const std::string& path : files_below(producers, {".dot"})) {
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
  EXPECT_EQ(
      report_rows(run("ripple report --mode signature --edit body " + producers + "/small/mix-xref.dot")),
      rows_in(producers + "/small/mix-xref.recompiled.tsv"));
  EXPECT_THAT(run("ripple report " + producers + "/large/lossy/bazel-truncated-bazel.dot"),
              Refuses("--nograph:factored"));
}

}  // namespace
}  // namespace ripple
