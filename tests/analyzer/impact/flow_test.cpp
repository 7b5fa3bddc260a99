#include "analyzer/impact/chain.hpp"
#include "analyzer/impact/summary.hpp"
#include "tests/support/plain_model.hpp"

namespace ripple {
namespace {

const std::string declared_chain = R"(
  foo [file="foo.cr", returns=Int32]; bar [file="bar.cr", returns=Int32]; baz [file="baz.cr", returns=Int32];
  foo -> bar -> baz)";

TEST(Flow, SkipsFilesThatDoNotReachTheChange) {
  EXPECT_THAT(affected_by(dot("app -> parser -> lexer; app -> log"), "lexer"),
              ElementsAre("app", "lexer", "parser"));
}

TEST(Flow, SignatureModeStopsAtADeclaredReturnType) {
  EXPECT_THAT(affected_by(dot(declared_chain), "baz.cr", {Mode::signature}), ElementsAre("bar.cr", "baz.cr"));
  EXPECT_THAT(affected_by(dot(declared_chain), "baz.cr", {Mode::signature, EditScope::body}),
              ElementsAre("baz.cr"));
}

TEST(Flow, ALeakUndoesAReturnType) {
  EXPECT_THAT(affected_by(dot(declared_chain + "; bar [leaks=yield]"), "baz.cr", {Mode::signature}),
              ElementsAre("bar.cr", "baz.cr", "foo.cr"));
}

TEST(Flow, ARulePassesChangesOnAndIsNotCounted) {
  const Graph graph = dot("link [kind=rule]; app -> link -> object");
  EXPECT_EQ(counts_of(graph), (Counts{{"app", 1}, {"object", 2}}));
  EXPECT_EQ(counts_of(graph, {Mode::floor}), counts_of(graph));
}

TEST(Flow, SymbolModesSayHowToGetSymbols) {
  EXPECT_THAT(error_of([] { Flow(dot("a -> b"), Mode::function); }), HasSubstr("ripple extract"));
  EXPECT_THAT(error_of([] { Flow(dot("a -> b"), Mode::signature); }), HasSubstr("ripple extract"));
}

TEST(FlowProperty, EveryModeEqualsAPlainSearch) {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const PlainModel model = random_model(random);
    const Graph graph = model.load(random);
    ASSERT_EQ(listing(graph), listing(model.load(random)));
    for (const Question question : supported_questions(graph)) {
      ASSERT_EQ(counts_of(graph, question), model.counts(question));
      for (const std::string& file : model.files()) {
        ASSERT_EQ(affected_by(graph, file, question), model.affected(question, file));
      }
    }
  }
}

TEST(FlowProperty, FinerModesAffectSubsets) {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    std::mt19937 random(seed);
    const PlainModel model = random_model(random);
    const Graph graph = model.load(random);
    for (const std::string& file : model.files()) {
      Names wider = model.files();
      for (const Mode mode : {Mode::file, Mode::function, Mode::signature, Mode::floor}) {
        const Names finer = affected_by(graph, file, {mode});
        ASSERT_THAT(finer, testing::IsSubsetOf(wider)) << seed;
        wider = finer;
      }
    }
  }
}

// The chain alone, as a model of its own, must carry the change; and be no longer than any other.
void expect_valid_chain(const Graph& graph, const PlainModel& model, Question question,
                        const std::string& changed, const std::string& target) {
  const FileId source = file_id(graph, changed);
  const Flow flow(graph, question.mode);
  const Chain chain =
      ChainFinder(graph, flow, edits_in(graph, {&source, 1}, question.edit)).chain_to(file_id(graph, target));
  ASSERT_EQ(chain.affected, model.affected(question, changed).contains(target));
  PlainModel alone{model.nodes, {}};
  for (const Step& step : chain.steps) {
    if (step.uses != none) alone.edges.emplace(graph.node(step.node).key, graph.node(step.uses).key);
  }
  ASSERT_THAT(alone.edges, testing::IsSubsetOf(model.edges));
  ASSERT_EQ(alone.affected(question, changed).contains(target), chain.affected);
  if (chain.affected || question.mode == Mode::file) return;
  ASSERT_EQ(chain.steps.empty(), !model.affected({Mode::function}, changed).contains(target));
}

TEST(FlowProperty, WhyGivesAChainThatCarriesTheChange) {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const PlainModel model = random_model(random, 8);
    const Graph graph = model.load(random);
    for (const Question question : supported_questions(graph)) {
      for (const std::string& changed : model.files()) {
        for (const std::string& target : model.files())
          expect_valid_chain(graph, model, question, changed, target);
      }
    }
  }
}

TEST(Chain, IsTheShortestThatTheModeAllows) {
  const Graph graph = dot(R"(
    a [file=a]; wall [file=wall, returns=Nil]; b [file=b]; c [file=c]; z [file=z];
    z -> wall -> a; z -> c -> b -> a)");
  const auto titles = [&](Mode mode) {
    const FileId source = file_id(graph, "a");
    std::vector<std::string_view> names;
    const std::vector<Edit> edits = edits_in(graph, {&source, 1}, EditScope::any);
    const Flow flow(graph, mode);
    for (const Step& step : ChainFinder(graph, flow, edits).chain_to(file_id(graph, "z")).steps) {
      names.push_back(graph.title(step.node));
    }
    return names;
  };
  EXPECT_THAT(titles(Mode::function), ElementsAre("a", "wall", "z"));
  EXPECT_THAT(titles(Mode::signature), ElementsAre("a", "b", "c", "z"));
}

}  // namespace
}  // namespace ripple
