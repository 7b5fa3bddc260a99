#include "analyzer/impact/cycles.hpp"

#include "tests/support/plain_model.hpp"

namespace ripple {
namespace {

std::vector<Cycle> all_cycles(const Graph& graph, Mode mode) {
  return find_cycles(Flow(graph, mode), FileFlags(graph.file_count(), 1));
}

TEST(Cycles, ComeLargestFirstWithAShortestLoop) {
  const Graph graph = dot("x -> y -> x; a -> b -> c -> d -> a; c -> a; lone -> lone");
  const std::vector<Cycle> cycles = all_cycles(graph, Mode::file);
  ASSERT_EQ(cycles.size(), 2);
  EXPECT_THAT(file_names(graph, cycles[0].files), ElementsAre("a", "b", "c", "d"));
  EXPECT_THAT(cycles[0].loop, ElementsAre(file_id(graph, "a"), file_id(graph, "b"), file_id(graph, "c")));
  EXPECT_THAT(file_names(graph, cycles[1].files), ElementsAre("x", "y"));
}

TEST(Cycles, ALoopLeavesItsFile) {
  const Graph graph = dot("a1 [file=a]; a2 [file=a]; b [file=b]; a1 -> a2 -> a1; a2 -> b -> a2");
  const std::vector<Cycle> cycles = all_cycles(graph, Mode::function);
  ASSERT_EQ(cycles.size(), 1);
  EXPECT_THAT(file_names(graph, cycles[0].loop), ElementsAre("a", "b"));
}

TEST(CyclesProperty, AreTheFilesThatAffectEachOther) {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const PlainModel model = random_model(random);
    const Graph graph = model.load(random);
    std::set<Names> expected;
    for (const std::string& file : model.files()) {
      Names group = model.affected(Question{}, file);
      std::erase_if(
          group, [&](const std::string& other) { return !model.affected(Question{}, other).contains(file); });
      if (group.size() > 1) expected.insert(group);
    }
    std::set<Names> found;
    for (const Cycle& cycle : all_cycles(graph, Mode::file)) found.insert(file_names(graph, cycle.files));
    ASSERT_EQ(found, expected);

    for (const Mode mode : {Mode::file, Mode::function, Mode::signature}) {
      for (const Cycle& cycle : all_cycles(graph, mode)) {
        ASSERT_GE(cycle.loop.size(), 2);
        ASSERT_THAT(cycle.loop, testing::Each(testing::AnyOfArray(cycle.files)));
        const Names members = file_names(graph, cycle.files);
        for (const std::string& file : members)
          ASSERT_THAT(members, testing::IsSubsetOf(model.affected({mode}, file)));
      }
    }
  }
}

}  // namespace
}  // namespace ripple
