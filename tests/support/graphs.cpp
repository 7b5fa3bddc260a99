#include "tests/support/graphs.hpp"

#include <fmt/format.h>

#include "analyzer/support/error.hpp"

namespace ripple {

Graph dot(const std::string& statements, const LoadOptions& options) {
  return load_text("digraph {\n" + statements + "\n}\n", "test.dot", options);
}

Project whole_project(Graph graph) {
  Selection selection = select_files(graph, {.all_rows = true});
  return {std::move(graph), std::move(selection), {}};
}

FileId file_id(const Graph& graph, const std::string& name) { return graph.find_file(name).value(); }

Names file_names(const Graph& graph, const std::vector<FileId>& files) {
  Names names;
  for (const FileId file : files) names.emplace(graph.file_name(file));
  return names;
}

Names affected_names(const Graph& graph, const Spread& reached) {
  Names names;
  for (const FileId file : graph.files()) {
    if (reached.affects(file)) names.emplace(graph.file_name(file));
  }
  return names;
}

Names affected_by(const Graph& graph, const std::string& changed, Question question) {
  const FileId file = file_id(graph, changed);
  return affected_names(graph,
                        spread(Flow(graph, question.mode), edits_in(graph, {&file, 1}, question.edit)));
}

Counts counts_of(const Graph& graph, Question question) {
  const ByFile<Weight> counts = whole_project(graph).counts(question);
  Counts by_name;
  for (const FileId file : graph.files()) by_name.emplace(graph.file_name(file), counts[file]);
  return by_name;
}

std::string listing(const Graph& graph) {
  std::string text;
  for (const NodeId id : graph.nodes()) {
    const Node node = graph.node(id);
    text += fmt::format("{} {} {}:{} {}|{}|{}|{}|{}|{}|{} <-", node.key, name_of(node.kind),
                        node.file == none ? "" : graph.file_name(node.file), node.line, node.label,
                        node.returns, node.leaks, node.inferred, node.signature, node.body, node.shield);
    for (const NodeId dependent : graph.dependents()[id])
      text += fmt::format(" {}:{}", dependent.number(), graph.line_of_use(dependent, id));
    text += '\n';
  }
  return text;
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return fmt::format("{}:{}: {} / {}", error.location().file, error.location().line, error.what(),
                       error.remedy());
  }
  return "no error";
}

}  // namespace ripple
