// ripple_benchmark generate SHAPE NODES SEED   writes a graph
// ripple_benchmark measure GRAPH               times loading and counting apart
#include <fmt/format.h>
#include <sys/resource.h>

#include <chrono>
#include <numeric>

#include "analyzer/loaders/load_graph.hpp"
#include "analyzer/project.hpp"
#include "analyzer/text.hpp"
#include "tests/benchmarks/generator.hpp"

namespace ripple {
namespace {

void measure(const std::string& path) {
  using Clock = std::chrono::steady_clock;
  const auto start = Clock::now();
  const Graph graph = load_graph(path);
  const auto loaded = Clock::now();
  const std::vector<Weight> ones(graph.file_count(), 1);
  const std::vector<Weight> counts = count_affected(Flow(graph, Mode::file), EditScope::any, ones);
  const std::chrono::duration<double> counting = Clock::now() - loaded;
  const std::chrono::duration<double> loading = loaded - start;
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("files={} edges={} total={} load_seconds={:.4f} count_seconds={:.4f} peak_mb={}\n",
             graph.file_count(), graph.dependents().arc_count(),
             std::accumulate(counts.begin(), counts.end(), Weight{0}), loading.count(), counting.count(),
             usage.ru_maxrss * 1024 / 1'000'000);
}

int run_benchmark(const std::vector<std::string>& words) {
  if (words.size() == 2 && words[0] == "measure") {
    measure(words[1]);
  } else if (words.size() == 4 && words[0] == "generate") {
    fmt::print("{}",
               generate_dot(named<Shape>(words[1]).value(), parse_number<std::uint32_t>(words[2]).value(),
                            parse_number<std::uint32_t>(words[3]).value()));
  } else {
    throw std::invalid_argument("usage: ripple_benchmark generate SHAPE NODES SEED | measure GRAPH");
  }
  return 0;
}

}  // namespace
}  // namespace ripple

int main(int argc, char** argv) {
  try {
    return ripple::run_benchmark({argv + 1, argv + argc});
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 2;
  }
}
