#include "analyzer/impact/comparison.hpp"

#include "tests/support/plain_model.hpp"

namespace ripple {
namespace {

Names affected_between(const Graph& before, const Graph& after, Mode mode, const Names& named = {}) {
  const Comparison comparison(before, after);
  std::vector<FileId> files;
  for (const std::string& name : named) files.push_back(file_id(comparison.merged.graph, name));
  return affected_names(comparison.merged.graph,
                        spread(Flow(comparison.merged.graph, mode), comparison.edits(files)));
}

TEST(Comparison, ADeletedFileAffectsWhatUsedIt) {
  EXPECT_THAT(affected_between(dot("app -> user -> gone; other"), dot("app -> user; other"), Mode::file),
              ElementsAre("app", "gone", "user"));
}

TEST(Comparison, ASymbolThatMovesAffectsBothFiles) {
  EXPECT_THAT(
      affected_between(dot("f [file=a, body=1]; a; b"), dot("f [file=b, body=1]; a; b"), Mode::signature),
      ElementsAre("a", "b"));
}

TEST(Comparison, MovedLinesChangeNothing) {
  EXPECT_THAT(affected_between(dot("f [file=a, line=1, body=1]"), dot("f [file=a, line=9, body=1]"),
                               Mode::file, {"a"}),
              IsEmpty());
}

TEST(Comparison, KeepsTheLinesOfBothAndPrefersTheNewer) {
  const Graph both =
      Comparison(dot("a -> b [line=1]; a -> c [line=2]"), dot("a -> b [line=7]; c")).merged.graph;
  const auto node = [&](const std::string& name) { return both.nodes_of(file_id(both, name))[0]; };
  EXPECT_EQ(both.line_of_use(node("a"), node("b")), 7);
  EXPECT_EQ(both.line_of_use(node("a"), node("c")), 2);
}

TEST(Comparison, DigestsShowWhichFilesWereEdited) {
  const auto graph = [](const std::string& digest) {
    return dot(R"(a -> b; c; a [digest="sha256:1"]; b [digest="sha256:)" + digest + "\"]");
  };
  EXPECT_THAT(affected_between(graph("2"), graph("3"), Mode::file), ElementsAre("a", "b"));
}

TEST(ComparisonProperty, EveryModeEqualsThePlainRule) {
  for (std::uint32_t seed = 0; seed < 500; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    PlainModel before = random_model(random);
    for (auto& [id, node] : before.nodes) {
      if (seed % 2 == 0 && below(random, 2) == 0) node.body.clear();
    }
    const PlainModel after = edited_model(before, random);
    const Names named{before.nodes.at("n0").file};
    for (const Mode mode : {Mode::file, Mode::function, Mode::signature, Mode::floor}) {
      ASSERT_EQ(affected_between(before.load(random), after.load(random), mode, named),
                after.affected_since(before, mode, named));
    }
  }
}

}  // namespace
}  // namespace ripple
