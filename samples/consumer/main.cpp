// Prints each file's count, for the graph that is named or for one that is built in code.
#include <iostream>

#include "analyzer/impact/counts.hpp"
#include "analyzer/loaders/load_graph.hpp"
#include "analyzer/model/graph_builder.hpp"

ripple::Graph built_in_code() {
  ripple::GraphBuilder builder;
  const ripple::NodeId app = builder.whole_file(builder.add_path("app.c"));
  const ripple::NodeId header = builder.whole_file(builder.add_path("lib.h"));
  builder.add_dependency(app, header);
  return std::move(builder).build();
}

int main(int argc, char** argv) {
  const ripple::Graph graph = argc > 1 ? ripple::load_graph(argv[1]) : built_in_code();
  const std::vector<ripple::Weight> ones(graph.file_count(), 1);
  const auto counts = count_affected(ripple::Flow(graph, ripple::Mode::file), ripple::EditScope::any, ones);
  for (const ripple::FileId file : graph.files())
    std::cout << graph.file_name(file) << ": " << counts[file] << '\n';
}
