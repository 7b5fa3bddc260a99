#include "analyzer/impact/declared_inputs.hpp"

#include "analyzer/impact/selection.hpp"
#include "analyzer/model/extension.hpp"

namespace ripple {
namespace {

std::vector<NodeId> readers_for(const Graph& graph, const std::string& pattern) {
  std::vector<NodeId> nodes;
  if (pattern.empty()) return nodes;
  for (const FileId file : files_matching(graph, pattern))
    std::ranges::copy(graph.nodes_of(file), std::back_inserter(nodes));
  const Glob glob(pattern);
  std::ranges::copy_if(graph.nodes(), std::back_inserter(nodes), [&](NodeId node) {
    return graph.kind(node) == Kind::test && glob.matches(graph.title(node));
  });
  return nodes;
}

}  // namespace

Graph with_declared_inputs(const Graph& graph, std::span<const DeclaredInput> declared,
                           std::span<const std::string> candidates) {
  Extension extension(graph);
  GraphBuilder& builder = extension.builder;
  for (const DeclaredInput& entry : declared) {
    const std::vector<NodeId> readers = readers_for(graph, entry.readers);
    if (readers.empty() && !entry.readers.empty()) continue;
    const NodeId rule =
        builder.add_node({.kind = Kind::rule, .key = std::string(declared_input_mark) + entry.readers});
    for (const NodeId reader : readers) builder.add_dependency(extension.node_for(reader), rule);
    for (const std::string& pattern : entry.inputs) {
      for (const FileId file : files_matching(graph, pattern)) extension.add_dependency(rule, file);
      const Glob glob(pattern);
      for (const std::string& name : candidates) {
        if (!glob.matches(name) || graph.find_file(name)) continue;
        const FileId file = builder.add_file(name);
        if (graph.has_roles()) builder.set_role(file, FileRole::input);
        builder.add_dependency(rule, builder.whole_file(file));
      }
    }
  }
  return std::move(extension).build();
}

}  // namespace ripple
