#include "analyzer/gate/check.hpp"

#include <fmt/format.h>

#include "reports/format/wording.hpp"
#include "tests/support/plain_model.hpp"

namespace ripple {
namespace {

// PREFIX0 -> PREFIX1 -> ..., as statements.
std::string chain_of(const std::string& prefix, int files) {
  std::string statements;
  for (int index = 1; index < files; ++index)
    statements += fmt::format("{0}{1} -> {0}{2};", prefix, index - 1, index);
  return statements;
}

Verdict checked(const std::string& before, const std::string& added, const Policy& policy = {}) {
  return check_against(dot(before), whole_project(dot(before + added)), {}, policy);
}

std::vector<std::string> causes_of(const std::string& before, const std::string& added,
                                   const Policy& policy = {}) {
  const Graph graph = dot(before + added);
  std::vector<std::string> causes;
  for (const Cause& cause : checked(before, added, policy).blame.causes) {
    causes.push_back(
        fmt::format("{}>{} {}", graph.title(cause.node), graph.title(cause.dependency), cause.added));
  }
  return causes;
}

TEST(Check, AFileMustGrowByBothTenPercentAndFive) {
  EXPECT_TRUE(checked(chain_of("a", 4) + "x;", "a3 -> x").passed());
  EXPECT_FALSE(checked(chain_of("a", 5) + "x;", "a4 -> x").passed());
  const auto grown_from = [](int count) {
    std::string users;
    for (int index = 1; index < count; ++index) users += fmt::format("u{} -> x;", index);
    return checked(chain_of("a", 5) + users, "a4 -> x").passed();
  };
  EXPECT_TRUE(grown_from(50));
  EXPECT_FALSE(grown_from(49));
}

TEST(Check, TheSumFailsEvenIfNoFileDoes) {
  EXPECT_TRUE(checked(chain_of("a", 19) + "x;", "x -> a0").passed());
  const Verdict verdict = checked(chain_of("a", 20) + "x;", "x -> a0");
  EXPECT_TRUE(verdict.growth->total_exceeded);
  EXPECT_THAT(verdict.growth->exceeded, IsEmpty());
}

TEST(Check, AddingFilesPassesEvenIntoALargeCycle) {
  Policy policy;
  policy.no_new_cycles = true;
  const std::string ring = chain_of("a", 1000) + "a999 -> a0;";
  EXPECT_TRUE(checked(ring, chain_of("new", 300) + "a5 -> new0; new299 -> a9", policy).passed());
}

TEST(Blame, NamesEdgesThatOnlyTogetherCloseACycle) {
  const std::string before = chain_of("a", 30) + "m; n; other -> a0;";
  EXPECT_THAT(causes_of(before, "a29 -> m; m -> n; n -> a0; other -> a5"),
              testing::UnorderedElementsAre(testing::StartsWith("a29>m"), testing::StartsWith("m>n"),
                                            testing::StartsWith("n>a0")));
}

TEST(Blame, SharesGrowthBetweenEdgesThatEachSuffice) {
  EXPECT_THAT(causes_of(chain_of("a", 10) + "a9 -> a0; x;", "a1 -> x; a2 -> x"),
              ElementsAre("a1>x 5", "a2>x 5"));
}

TEST(Blame, ExplainsABudgetThatTheChangeBroke) {
  Policy policy;
  policy.no_new_cycles = true;
  EXPECT_THAT(causes_of("a -> b; c; d;", "b -> a; c -> d", policy), ElementsAre("b>a 1"));
  policy.max_counts = {{"d", 1}};
  EXPECT_THAT(causes_of("a -> b; c; d;", "a -> c; c -> d", policy),
              testing::Contains(testing::StartsWith("c>d")));
}

// One thing that differs between two models: edges to remove, or a node whose shield to restore.
struct Undo {
  std::set<std::pair<std::string, std::string>> edges;
  std::string shield;

  void apply(PlainModel& model, const PlainModel& before) const {
    for (const auto& edge : edges) model.edges.erase(edge);
    if (!shield.empty()) model.nodes[shield] = before.nodes.at(shield);
  }
  friend bool operator==(const Undo&, const Undo&) = default;
};

std::string unit_in(const PlainModel& model, Mode mode, const std::string& id) {
  return mode == Mode::file && !model.nodes.at(id).file.empty() ? model.nodes.at(id).file : id;
}

Undo undo_edge(const PlainModel& model, Mode mode, const std::string& from, const std::string& to) {
  Undo undo;
  for (const auto& edge : model.edges) {
    if (unit_in(model, mode, edge.first) == from && unit_in(model, mode, edge.second) == to)
      undo.edges.insert(edge);
  }
  return undo;
}

std::vector<Undo> all_differences(const PlainModel& before, const PlainModel& after, Mode mode) {
  std::vector<Undo> all;
  for (const auto& [dependent, dependency] : after.edges) {
    const std::string from = unit_in(after, mode, dependent);
    const std::string to = unit_in(after, mode, dependency);
    const Undo undo = undo_edge(after, mode, from, to);
    if (undo_edge(before, mode, from, to).edges.empty() && std::ranges::count(all, undo) == 0)
      all.push_back(undo);
  }
  const auto shields = [](const PlainNode& node) { return !node.returns.empty() && node.leaks.empty(); };
  for (const auto& [id, node] : after.nodes) {
    if (before.nodes.contains(id) && shields(before.nodes.at(id)) && !shields(node)) all.push_back({{}, id});
  }
  return all;
}

bool matters_in_some_combination(const PlainModel& before, const PlainModel& after, Question question,
                                 const Undo& cause) {
  const std::vector<Undo> all = all_differences(before, after, question.mode);
  if (std::ranges::count(all, cause) == 0) return false;
  for (std::uint32_t subset = 0; subset < 1U << all.size(); ++subset) {
    PlainModel with = after;
    for (std::size_t index = 0; index < all.size(); ++index) {
      if ((subset >> index & 1U) != 0 && all[index] != cause) all[index].apply(with, before);
    }
    PlainModel without = with;
    cause.apply(without, before);
    if (with.counts(question) != without.counts(question)) return true;
  }
  return false;
}

TEST(BlameProperty, UndoingTheCausesPassesAndEachCauseMatters) {
  int failures = 0;
  for (std::uint32_t seed = 0; seed < 1200; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const PlainModel before = random_model(random, 10);
    const PlainModel after = edited_model(before, random);
    const Question question{static_cast<Mode>(seed % 4), static_cast<EditScope>(seed / 4 % 2)};
    const Policy policy{{0, 1.0 + below(random, 2)}, {0, 1.0 + below(random, 4)}};
    const Graph base = before.load(random);
    const Project project = whole_project(after.load(random));
    const Verdict verdict = check_against(base, project, question, policy);
    ASSERT_EQ(verdict.passed(), verdict.blame.causes.empty());
    failures += verdict.passed() ? 0 : 1;

    // Of causes that share less than one each, some round to nothing and are not named.
    if (verdict.blame.causes_left_out > 0) {
      --failures;
      continue;
    }
    PlainModel mended = after;
    Weight shares = 0;
    for (const Cause& cause : verdict.blame.causes) {
      const auto name = [&](NodeId node) {
        return std::string(unit_name(project.graph, question.mode, node));
      };
      const Undo undo = cause.dependency == none
                            ? Undo{{}, name(cause.node)}
                            : undo_edge(after, question.mode, name(cause.node), name(cause.dependency));
      ASSERT_TRUE(matters_in_some_combination(before, after, question, undo));
      undo.apply(mended, before);
      ASSERT_GT(cause.added, 0);
      shares += cause.added;
    }
    const Verdict again = check_against(base, whole_project(mended.load(random)), question, policy);
    ASSERT_TRUE(again.passed());
    ASSERT_EQ(shares, verdict.growth->total_after - again.growth->total_after);
  }
  EXPECT_GT(failures, 200);
}

}  // namespace
}  // namespace ripple
