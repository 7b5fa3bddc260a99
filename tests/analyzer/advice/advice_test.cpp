#include "analyzer/advice/advice.hpp"

#include <fmt/format.h>

#include "analyzer/advice/bottlenecks.hpp"
#include "analyzer/loaders/load_graph.hpp"
#include "tests/benchmarks/generator.hpp"
#include "tests/support/plain_model.hpp"
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

// The sum of each file's importance times the weights of what it affects, from the plain model.
Weight plain_total(const PlainModel& model, const Project& project, Question question) {
  Weight total = 0;
  for (const std::string& changed : model.files()) {
    for (const std::string& file : model.affected(question, changed)) {
      total += project.importance()[file_id(project.graph, changed)] *
               project.selection.weights[file_id(project.graph, file)];
    }
  }
  return total;
}

PlainModel with_fix(PlainModel model, const Graph& graph, const decltype(AdviceStep::edit)& edit) {
  if (const auto* declared = std::get_if<ReturnTypeToDeclare>(&edit)) {
    model.nodes.at(std::string(graph.node(declared->function).key)).returns = "declared";
    return model;
  }
  const auto& cut = std::get<DependencyToCut>(edit);
  std::erase_if(model.edges, [&](const auto& edge) {
    return model.nodes.at(edge.first).file == graph.file_name(cut.dependent) &&
           model.nodes.at(edge.second).file == graph.file_name(cut.dependency);
  });
  return model;
}

Weight best_single_declaration(const PlainModel& model, const Project& project, Question question) {
  Weight best = plain_total(model, project, question);
  for (const NodeId node : project.graph.nodes()) {
    if (project.graph.could_shield(node))
      best = std::min(
          best, plain_total(with_fix(model, project.graph, ReturnTypeToDeclare{node}), project, question));
  }
  return best;
}

Weight best_single_cut(const PlainModel& model, const Project& project) {
  Weight best = plain_total(model, project, {});
  const Flow flow(project.graph, Mode::file);
  for (const UnitArc arc : flow.dependents.arcs()) {
    const DependencyToCut cut{flow.file_of[arc.to], flow.file_of[arc.from]};
    if (cut.dependent != none && cut.dependency != none)
      best = std::min(best, plain_total(with_fix(model, project.graph, cut), project, {}));
  }
  return best;
}

TEST(AdviceProperty, EveryPromiseEqualsAFreshCountAndNoSingleFixIsBetter) {
  std::size_t steps = 0;
  for (std::uint32_t seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    PlainModel model = random_model(random, 9);
    Project project = whole_project(model.load(random));
    if (seed % 2 == 0) project.history.emplace();
    for (FileId file = 0; project.history && file < project.graph.file_count(); ++file) {
      project.selection.weights[file] = below(random, 50);
      project.history->changes.push_back(below(random, 4));
    }
    const Question question{seed % 3 == 0 ? Mode::file : Mode::signature,
                            static_cast<EditScope>(seed / 6 % 2)};
    const Advice advice = advise(project, question, project.importance(), 4);
    ASSERT_EQ(advice.total_before, plain_total(model, project, question));
    for (const AdviceStep& step : advice.steps) {
      if (question.mode == Mode::signature) {
        ASSERT_EQ(step.total_after, best_single_declaration(model, project, question));
      }
      model = with_fix(model, project.graph, step.edit);
      ASSERT_EQ(step.total_after, plain_total(model, project, question));
      ++steps;
    }
    if (advice.steps.size() == 4) continue;
    ASSERT_EQ(advice.total_after(), question.mode == Mode::file
                                        ? best_single_cut(model, project)
                                        : best_single_declaration(model, project, question));
  }
  EXPECT_GT(steps, 400);
}

TEST(AdviceProperty, DiscountedSavingsAreStillThereAfterTheFix) {
  std::size_t lowered = 0;
  for (std::uint32_t seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const Project project = whole_project(random_model(random).load(random));
    const Flow flow(project.graph, seed % 2 == 0 ? Mode::file : Mode::signature);
    std::vector<Vertex> edited;
    for (const UnitId unit : flow.units()) {
      if (flow.file_of[unit] == FileId(0)) edited.push_back(unit);
    }
    const auto count_with = [&](const std::vector<Fix>& fixes) {
      return count_affected(flow.with(fixes), EditScope::any, project.selection.weights)[0];
    };
    const Savings before =
        Bottlenecks(flow).savings(flow, {edited.data(), edited.data() + edited.size()}, EditScope::any,
                                  project.selection.weights, [](const Fix&) { return true; });
    for (const Savings::Entry& made : before.by_fix) {
      Savings after = before;
      after.discount(made.fix);
      ASSERT_EQ(after.reached, count_with({made.fix}));
      for (std::size_t index = 0; index < after.by_fix.size(); ++index) {
        const Savings::Entry& other = after.by_fix[index];
        const Weight saving = after.reached - count_with({made.fix, other.fix});
        ASSERT_LE(other.amount, saving);

        lowered += other.amount > 0 && other.amount < before.by_fix[index].amount ? 1 : 0;
      }
    }
  }
  EXPECT_GT(lowered, 20);
}

std::string clique(const std::string& prefix, int size) {
  std::string members;
  for (int index = 0; index < size; ++index) members += fmt::format("{}{} ", prefix, index);
  return fmt::format("{{{0}}} -> {{{0}}};", members);
}

TEST(Advice, FindsCutsThatOnlyHelpTogether) {
  const Project project = whole_project(
      dot(clique("a", 9) + clique("b", 7) + "a0 -> b0; a1 -> b1; a2 -> b2; {b3 b4 b5} -> {a3 a4}"));
  const Advice advice = advise(project, {}, project.importance(), 3);
  ASSERT_EQ(advice.steps.size(), 3);
  EXPECT_EQ(advice.steps[1].total_after, advice.total_before);
  EXPECT_EQ(advice.saving(), 9 * 7);
}

std::size_t calls_in(const AdviceStep& step) { return std::get<DependencyToCut>(step.edit).uses.size(); }

TEST(Advice, PrefersACutThatFewCallsCrossAndSparesOtherPeoplesFiles) {
  const Graph graph = dot(
      R"(a1 [file=a] a2 [file=a] b1 [file=b] b2 [file=b] v [file="vendor/v"] {a1 a2} -> {b1 b2}; b1 -> a1; v -> a1)");
  const Project project{graph, select_files(graph, {}), {}};
  const Advice advice = advise(project, {}, project.importance(), 9);
  ASSERT_EQ(advice.steps.size(), 2);
  EXPECT_EQ(calls_in(advice.steps[0]) + calls_in(advice.steps[1]), 5);
  const Project without_vendor =
      whole_project(dot("a1 [file=a] a2 [file=a] b1 [file=b] b2 [file=b] {a1 a2} -> {b1 b2}; b1 -> a1"));
  EXPECT_EQ(calls_in(advise(without_vendor, {}, without_vendor.importance(), 1).steps.at(0)), 1);
}

TEST(Advice, FindsAFixThatPartsAFewFilesFromVeryMany) {
  // Each step of the ladder uses all of the next ten, so no single cut helps there, and a search of it is
  // long.
  constexpr int steps = 30'000;
  std::string edges = "s0 -> gate; gate -> {u1 u2 u3};";
  for (int step = 1; step < steps; ++step) {
    for (int back = 1; back <= std::min(step, 10); ++back)
      edges += fmt::format("s{} -> s{};", step, step - back);
  }
  const Project project = whole_project(dot(edges));
  EXPECT_EQ(advise(project, {}, project.importance(), 1).saving(), 4 * steps);
}

TEST(Advice, IsTheSameOnAnyNumberOfThreadsWhenItSamples) {
  Project project = whole_project(load_text(generate_dot(Shape::symbols, 6000, 1), "generated"));
  const auto totals = [&](unsigned threads) {
    project.kernel.threads = threads;
    std::vector<Weight> all;
    for (const AdviceStep& step : advise(project, {Mode::signature}, project.importance(), 3).steps)
      all.push_back(step.total_after);
    return all;
  };
  EXPECT_THAT(totals(1), AllOf(testing::SizeIs(3), testing::Eq(totals(5))));
}

TEST(Advice, ComesCloseToTryingEverythingOnMint) {
  const std::string mint = reference_data("graphs/mint/symbols.dot");
  if (mint.empty()) GTEST_SKIP() << "the reference graphs are not here";
  const Graph graph = load_graph(mint);
  const Project project{graph, select_files(graph, {}), {}};
  const Advice types = advise(project, {Mode::signature}, project.importance(), 20);
  EXPECT_EQ(types.total_before, 73'319);
  EXPECT_GE(73'319 - types.steps.at(4).total_after, (73'319 - 47'270) * 98 / 100);
  EXPECT_GE(types.saving(), (73'319 - 45'713) * 99 / 100);
  const Advice cuts = advise(project, {}, project.importance(), 20);
  EXPECT_GT(cuts.saving() * 1000, cuts.total_before * 33);
}

}  // namespace
}  // namespace ripple
