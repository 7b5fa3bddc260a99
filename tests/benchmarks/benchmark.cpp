#include <fmt/format.h>

#include "analyzer/impact/project.hpp"
#include "analyzer/loaders/load_graph.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/text.hpp"
#include "tests/benchmarks/bench.hpp"
#include "tests/benchmarks/generator.hpp"
#include "tests/benchmarks/measurement.hpp"

namespace ripple {
namespace {

constexpr const char* usage = R"(usage: ripple_benchmark
  generate SHAPE NODES SEED   write a graph
  measure GRAPH               time loading and counting apart
  compare [SIZE|GRAPH]...     Ripple against gc, and against cgraph with igraph
  ninja SOURCES               `affected` on a build against `ninja -n`
  clang BUILD SCANNER         the extractors against a clang-scan-deps and `-fsyntax-only`
  survey SIZE                 every command, at SIZE and at ten times that
  cpp SOURCES                 the same for the commands on extracted C)";

void measure(const std::string& path) {
  Stopwatch watch;
  const Graph graph = load_graph(path, {.processes = thread_count(0)});
  Measurement measurement{.load_seconds = watch.lap()};
  const std::vector<Weight> counts =
      count_affected(Flow(graph, Mode::file), EditScope::any, std::vector<Weight>(graph.file_count(), 1));
  measurement.count_seconds = watch.lap();
  for (const FileId file : graph.files()) measurement.add_count(graph.file_name(file), counts[file]);
  measurement.print();
}

void run_benchmark(const std::vector<std::string>& words) {
  const auto is = [&](std::string_view command, std::size_t size) {
    return words.size() == size && words[0] == command;
  };
  const auto number = [&](std::size_t index) { return parse_number<std::uint32_t>(words[index]).value(); };
  if (is("measure", 2)) {
    measure(words[1]);
  } else if (is("generate", 4)) {
    fmt::print("{}", generate_dot(named<Shape>(words[1]).value(), number(2), number(3)));
  } else if (is("ninja", 2)) {
    compare_with_ninja(number(1));
  } else if (is("clang", 3)) {
    compare_with_clang(words[1], words[2]);
  } else if (is("survey", 2)) {
    survey(number(1));
  } else if (is("cpp", 2)) {
    survey_cpp(number(1));
  } else if (words.size() > 1 && words[0] == "compare") {
    compare_with_peers({words.begin() + 1, words.end()});
  } else {
    throw std::invalid_argument(usage);
  }
}

}  // namespace
}  // namespace ripple

int main(int argc, char** argv) {
  try {
    ripple::run_benchmark({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 2;
  }
}
