#include <fmt/format.h>

#include <filesystem>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/text.hpp"
#include "tests/benchmarks/bench.hpp"
#include "tests/benchmarks/generator.hpp"
#include "tests/benchmarks/measurement.hpp"

namespace ripple {
namespace {

const std::string programs = RIPPLE_BINARY_DIR "/tests/benchmarks/";

void compare_on(const Bench& bench, const std::string& title, const std::string& graph, bool fits_igraph) {
  const double gc = bench.seconds({"gc", graph});
  const double first = bench.seconds({Bench::ripple, "report", "--all", graph}, true);
  const double repeated = bench.seconds({Bench::ripple, "report", "--all", graph});
  const std::string report = bench.run({Bench::ripple, "report", "--all", graph}).out;
  const std::vector<std::string_view> rows = split(split(report, "\n\n").front(), "\n");
  const auto name_in = [](std::string_view row) { return std::string(row.substr(0, row.rfind(':'))); };
  const double affected = bench.seconds({Bench::ripple, "affected", graph, name_in(rows.back())});
  const double why =
      bench.seconds({Bench::ripple, "why", graph, name_in(rows.back()), name_in(rows.front())});
  const Measurement ours =
      Measurement::parse(bench.run({programs + "ripple_benchmark", "measure", graph}).out);

  std::string against_igraph = "- | - | -";
  if (fits_igraph) {
    const Measurement peer = Measurement::parse(bench.run({programs + "igraph_peer", graph}).out);
    if (peer.checksum != ours.checksum) throw std::runtime_error("Ripple and igraph disagree on " + title);
    against_igraph = fmt::format("{:.1f}x | {:.2f} | {:.0f}x", peer.count_seconds / ours.count_seconds,
                                 ours.peak_megabytes / peer.peak_megabytes,
                                 (peer.load_seconds + peer.count_seconds) / repeated);
  }
  fmt::print("| {} | {:.3g} | {:.3g} | {:.3g} | {:.0f} | {:.2f} | {:.0f}x | {:.0f}x | {} |\n", title, gc,
             ours.load_seconds, ours.count_seconds, ours.peak_megabytes, first / gc, gc / affected, gc / why,
             against_igraph);
  std::fflush(stdout);
}

}  // namespace

void compare_with_peers(const std::vector<std::string>& inputs) {
  if (!is_there(programs + "igraph_peer"))
    throw std::runtime_error("igraph 1.0 was not found; scripts/benchmark installs it");
  fmt::print(
      "| Graph | `gc`, s | Load, s | Count, s | Peak, MB | First `report` / `gc` | `affected` vs `gc` | "
      "`why` vs `gc` | Count vs igraph | Memory / igraph | Repeated `report` vs igraph |\n"
      "|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
  const Bench bench;
  for (const std::string& input : inputs) {
    const auto files = parse_number<std::uint32_t>(input);
    if (!files) {
      compare_on(bench, std::filesystem::absolute(input).parent_path().filename(),
                 std::filesystem::absolute(input), true);
      continue;
    }
    for (const Shape shape : {Shape::monorepo, Shape::scattered, Shape::chains, Shape::cycle}) {
      bench.write("graph.dot", generate_dot(shape, *files, 7));
      // igraph keeps a bit for each file and component: 125 GB at a million files without cycles.
      compare_on(bench, fmt::format("{} {}", name_of(shape), fmt::group_digits(*files)), "graph.dot",
                 *files <= 250'000 || shape == Shape::cycle);
    }
  }
}

}  // namespace ripple
