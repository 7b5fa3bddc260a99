// The fastest public way that we know to get Ripple's counts: cgraph reads, and igraph counts. It prints the
// same figures as `ripple_benchmark measure`.
#include <cgraph.h>
#include <igraph.h>

#include <cstdio>
#include <vector>

#include "tests/benchmarks/measurement.hpp"

int main(int argc, char** argv) {
  std::FILE* const file = argc == 2 ? std::fopen(argv[1], "r") : nullptr;
  ripple::Stopwatch watch;
  Agraph_t* const dot = file == nullptr ? nullptr : agread(file, nullptr);
  if (dot == nullptr) return 2;
  const auto index_of = [](Agnode_t* node) { return static_cast<igraph_int_t>(AGSEQ(node)) - 1; };
  std::vector<igraph_int_t> ends;
  for (Agnode_t* node = agfstnode(dot); node != nullptr; node = agnxtnode(dot, node)) {
    for (Agedge_t* edge = agfstout(dot, node); edge != nullptr; edge = agnxtout(dot, edge))
      ends.insert(ends.end(), {index_of(node), index_of(aghead(edge))});
  }
  igraph_t graph;
  const igraph_vector_int_t edges =
      igraph_vector_int_view(ends.data(), static_cast<igraph_int_t>(ends.size()));
  igraph_create(&graph, &edges, agnnodes(dot), true);
  ripple::Measurement measurement{.load_seconds = watch.lap()};

  igraph_vector_int_t counts;
  igraph_vector_int_init(&counts, 0);
  igraph_count_reachable(&graph, &counts, IGRAPH_IN);
  measurement.count_seconds = watch.lap();
  for (Agnode_t* node = agfstnode(dot); node != nullptr; node = agnxtnode(dot, node)) {
    measurement.add_count(agnameof(node), static_cast<std::uint64_t>(VECTOR(counts)[index_of(node)]));
  }
  measurement.print();
  return 0;
}
