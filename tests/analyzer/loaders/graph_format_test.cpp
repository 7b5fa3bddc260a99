// The format can say all that a built-in producer can, so any graph survives being written and read.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analyzer/loaders/dot/dot_writer.hpp"
#include "tests/support/plain_model.hpp"

namespace ripple {
namespace {

std::string everything_in(const Graph& graph) {
  std::string text = listing(graph);
  for (const FileId file : graph.files())
    text += fmt::format("{} {} {}\n", graph.file_name(file), name_of(graph.origin(file)), graph.digest(file));
  for (const Gap& gap : graph.gaps())
    text +=
        fmt::format("{} {} {} {}\n", name_of(gap.kind), gap.reason, gap.remedy, fmt::join(gap.files, " "));
  for (const auto& [name, trait] : trait_fields) text += fmt::format("{}={}\n", name, graph.traits().*trait);
  for (const Ecosystem& ecosystem : graph.metadata().ecosystems)
    text += ecosystem.sources + ecosystem.return_syntax + '\n';
  return text + fmt::to_string(fmt::join(graph.metadata().configured_by, "\n"));
}

TEST(GraphFormat, HoldsWhatEachProducerReads) {
  for (
      const std::string text :
      {R"x(digraph "xref graph" { a -> b [label="(compile)"]; b -> c [label="(export)"]; c -> a })x",
       R"({"fileNames": ["lib.d.ts", "./a.ts", "./b.ts"], "fileIdsList": [[2]], "referencedMap": [[3, 1]],
               "fileInfos": [{"version": "1", "affectsGlobalScope": true}, "0123456789abcdef0123456789abcdef", "3"]})",
       R"(digraph mygraph { "//a:x\n//a:y" -> "@e//:z" })",
       R"(digraph ninja { rankdir=LR 1 [label="a.c"] 2 [label=cc, shape=ellipse] 3 [label="a.o"] 1 -> 2 -> {3 4} })",
       R"x(digraph { caveat="a \"part\""; flat=true; sources="*.x"; return_syntax=" :: {}"; configured_by="a b
              c"; g [kind=gap, gap=edited, reason=r, remedy=m]; {a "vendor/b"} -> g; a -> c [line=4]; "(gap 1)" })x",
       R"(digraph { x [file=a, label="\\\"\d"]; y [file=a]; a -> b; c -> a })"}) {
    const Graph graph = load_text(text, "");
    const std::string written = write_dot(graph);
    EXPECT_EQ(everything_in(load_text(written, "")), everything_in(graph)) << written;
  }
}

TEST(GraphFormatProperty, RandomGraphsReadBackTheSame) {
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    const PlainModel model = random_model(random);
    const Graph graph = model.load(random);
    ASSERT_EQ(write_dot(graph), write_dot(model.load(random))) << seed;
    ASSERT_EQ(everything_in(load_text(write_dot(graph), "")), everything_in(graph)) << seed;
  }
}

TEST(GraphFormat, AnEdgeOfAWholeFileStandsForEachOfItsSymbols) {
  const Graph graph = dot("x [file=a]; y [file=c]; z [file=d]; x -> y; z -> x; test -> a; a -> header");
  EXPECT_THAT(affected_by(graph, "c", {Mode::function}), ElementsAre("a", "c", "d", "test"));
  EXPECT_THAT(affected_by(graph, "header", {Mode::function}), ElementsAre("a", "d", "header", "test"));
}

TEST(GraphFormat, AGapThatNamesNoFileCouldBeAnywhere) {
  EXPECT_EQ(dot("a; g [kind=gap, gap=unreadable, reason=r]").gaps().at(0).kind, GapKind::incomplete);
  EXPECT_THAT(error_of([] { dot("g [kind=gap, gap=odd, reason=r]"); }), HasSubstr("not-built, unreadable"));
}

}  // namespace
}  // namespace ripple
