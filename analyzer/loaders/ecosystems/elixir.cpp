// `mix xref graph --format dot`. Mix recompiles a file when it has a (compile) edge to a file that changed or
// that reaches one over any edges, or an (export) edge to a file whose interface changed. Four nodes a file
// say that in the one model.
#include "analyzer/loaders/producer.hpp"

namespace ripple {
namespace {

bool is_mix(const DotGraph& dot) { return dot.name == "xref graph"; }

struct ElixirFile {
  NodeId code;       // What is recompiled.
  NodeId exports;    // Passes an edit to the interface on to (export) users.
  NodeId callable;   // Carries every edge for the other modes, and stops it in signature mode.
  NodeId behaviour;  // Changes when anything that it calls does. It has no file, so it recompiles nothing.
};

ElixirFile add_elixir_file(std::string_view path, GraphBuilder& builder) {
  const FileId file = builder.add_path(path);
  const std::string name = builder.root().name_for(path);
  const auto add = [&](FileId owner, Kind kind, const char* part, std::string_view shield) {
    return builder.add_node({.file = owner, .kind = kind, .key = name + part, .shield = shield});
  };
  const ElixirFile nodes{add(file, Kind::toplevel, "", ""),
                         add(file, Kind::type, " (exports)", "the same exports"),
                         add(file, Kind::relay, " (called at run time)", "callers are not recompiled"),
                         add(none, Kind::relay, " (behaviour)", "")};
  for (const NodeId part : {nodes.exports, nodes.callable, nodes.behaviour})
    builder.add_dependency(part, nodes.code);
  return nodes;
}

void translate_mix(std::span<const DotGraph> graphs, Translation& translation) {
  translation.builder.metadata().traits.restates_files = true;
  for (const DotGraph& dot : graphs) {
    const auto files = dot.map_nodes(
        [&](std::uint32_t node) { return add_elixir_file(dot.nodes[node], translation.builder); });
    const DotAttributes::Column labels = dot.edge_attributes["label"];
    for (std::uint32_t index = 0; index < dot.edges.size(); ++index) {
      const ElixirFile& user = files[dot.edges[index].from];
      const ElixirFile& used = files[dot.edges[index].to];
      translation.connect(user.code, used.callable);
      translation.connect(user.behaviour, used.behaviour);
      // Before 1.11, Mix called an export a struct.
      if (labels[index] == "(export)" || labels[index] == "(struct)")
        translation.connect(user.code, used.exports);
      if (labels[index] != "(compile)") continue;
      translation.connect(user.code, used.code);
      translation.connect(user.code, used.behaviour);
    }
  }
}

}  // namespace

Producer elixir_producer() {
  return {.ecosystem = {.name = "elixir",
                        .sources = "*.ex *.exs",
                        .configuration = "mix.exs",
                        .tests = "*_test.exs"},
          .dialects = {{"mix", EdgeMeaning::uses, is_mix, translate_mix}}};
}

}  // namespace ripple
