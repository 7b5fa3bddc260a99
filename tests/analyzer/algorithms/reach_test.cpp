#include "analyzer/algorithms/reach.hpp"

#include "analyzer/algorithms/bit_row.hpp"
#include "analyzer/impact/cycles.hpp"
#include "tests/benchmarks/generator.hpp"
#include "tests/support/plain_model.hpp"

namespace ripple {
namespace {

struct MarkedGraph {
  std::vector<std::vector<Vertex>> successors;
  std::vector<Arc> arcs;
  std::vector<FileId> mark_of;
  std::vector<Weight> weights;

  [[nodiscard]] Weight searched_total(Vertex start) const {
    std::vector<bool> seen(successors.size());
    std::vector<bool> marked(weights.size());
    Weight total = 0;
    for (std::vector<Vertex> stack{start}; !stack.empty();) {
      const Vertex vertex = stack.back();
      stack.pop_back();
      if (seen[vertex]) continue;
      seen[vertex] = true;
      if (mark_of[vertex] != none && !marked[mark_of[vertex]]) total += weights[mark_of[vertex]];
      if (mark_of[vertex] != none) marked[mark_of[vertex]] = true;
      stack.insert(stack.end(), successors[vertex].begin(), successors[vertex].end());
    }
    return total;
  }
};

// Several blocks of marks. The seed's bits choose shared marks, weights, cycles and density.
MarkedGraph marked_graph(std::uint32_t seed, Vertex size = 3 * BitRow::bit_count + 17) {
  std::mt19937 random(seed);
  MarkedGraph graph{std::vector<std::vector<Vertex>>(size)};
  for (Vertex vertex = 0; vertex < size; ++vertex) {
    const std::uint32_t shared_mark = below(random, 8) == 0 ? none : below(random, size);
    graph.mark_of.emplace_back((seed & 1U) != 0 ? shared_mark : vertex);
    graph.weights.push_back((seed & 2U) != 0 ? below(random, 1000) : 1);
    for (std::uint32_t left = below(random, (seed & 4U) != 0 ? 9 : 4); left > 0; --left) {
      const bool backwards = (seed & 8U) != 0 && below(random, 30) == 0;
      const Vertex reach = 1 + below(random, below(random, 4) == 0 ? size : 40);
      const Vertex to =
          backwards ? vertex - std::min(vertex, reach % 50) : std::min(size - 1, vertex + reach);
      graph.successors[vertex].push_back(to);
      graph.arcs.push_back({vertex, to});
    }
  }
  return graph;
}

TEST(Reach, EveryInstructionSetAndThreadCountEqualsASearch) {
  for (std::uint32_t seed = 0; seed < 16; ++seed) {
    SCOPED_TRACE(seed);
    const MarkedGraph graph = marked_graph(seed);
    const Adjacency adjacency(static_cast<Vertex>(graph.mark_of.size()), graph.arcs);
    const std::vector<Weight> totals = reach_totals(adjacency, graph.mark_of, graph.weights, {1});
    for (Vertex vertex = seed; vertex < totals.size(); vertex += 397)
      ASSERT_EQ(totals[vertex], graph.searched_total(vertex));
    for (std::size_t set = 0; set < available_row_operations().size(); ++set) {
      for (const unsigned threads : {1U, 2U, 7U}) {
        ASSERT_EQ(reach_totals(adjacency, graph.mark_of, graph.weights, {threads, set}), totals);
      }
    }
  }
}

TEST(Reach, ManyBlocksInTheOrderOfPathsEqualASearch) {
  for (const std::uint32_t seed : {4U, 11U}) {
    const MarkedGraph graph = marked_graph(seed, 36 * BitRow::bit_count);
    const std::vector<Weight> totals =
        reach_totals({static_cast<Vertex>(graph.mark_of.size()), graph.arcs}, graph.mark_of, graph.weights);
    for (Vertex vertex = seed; vertex < totals.size(); vertex += 4999)
      ASSERT_EQ(totals[vertex], graph.searched_total(vertex)) << seed;
  }
}

constexpr std::uint32_t million = 1'000'000;

Graph million_files(bool closed) {
  std::string statements = closed ? "0 -> 999999\n" : "";
  for (std::uint32_t file = 1; file < million; ++file) {
    statements.append(std::to_string(file)).append("->").append(std::to_string(file - 1)).append("\n");
  }
  return dot(statements);
}

TEST(Depth, AChainOfAMillionFiles) {
  const Project project = whole_project(million_files(false));
  const std::vector<Weight> counts = project.counts({});
  for (FileId file = 0; file < million; ++file) {
    ASSERT_EQ(counts[file], million - std::stoul(std::string(project.graph.file_name(file))));
  }
  EXPECT_EQ(affected_by(project.graph, "0").size(), million);
}

TEST(Depth, ACycleOfAMillionFiles) {
  const Project project = whole_project(million_files(true));
  EXPECT_EQ(project.counts({}), std::vector<Weight>(million, million));
  const std::vector<Cycle> cycles = find_cycles(Flow(project.graph, Mode::file), project.selection.shown);
  ASSERT_EQ(cycles.size(), 1);
  EXPECT_EQ(cycles.front().files.size(), million);
  EXPECT_EQ(cycles.front().loop.size(), million);
}

TEST(Generator, ShapesAreWhatTheyClaim) {
  const auto largest_cycle = [](Shape shape) {
    const Project project = whole_project(load_text(generate_dot(shape, 3000, 1), "generated"));
    EXPECT_EQ(project.graph.file_count(), 3000);
    const std::vector<Cycle> cycles = find_cycles(Flow(project.graph, Mode::file), project.selection.shown);
    return cycles.empty() ? 0 : cycles.front().files.size();
  };
  EXPECT_EQ(largest_cycle(Shape::monorepo), 0);
  EXPECT_EQ(largest_cycle(Shape::chains), 0);
  EXPECT_GT(largest_cycle(Shape::cycle), 1500);
}

}  // namespace
}  // namespace ripple
