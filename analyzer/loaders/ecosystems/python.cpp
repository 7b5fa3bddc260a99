// Graphs of Python modules, whose names are dotted.
#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// `pydeps --show-dot`: `--reverse` turns the arrows around, and leaves no sure sign of it.
bool is_pydeps(const DotGraph& dot) {
  return dot.name == "G" && dot.attribute("concentrate") == "true" &&
         contains(dot.preamble, "fontname=Helvetica,fontsize=10");
}

void translate_pydeps(std::span<const DotGraph> graphs, Translation& translation) {
  for (const DotGraph& dot : graphs) {
    const DotAttributes::Column labels = dot.node_attributes["label"];
    translation.add_graph(dot, [&](std::uint32_t node) {
      const std::string_view wrapped = labels[node].empty() ? dot.nodes[node] : labels[node];
      return translation.file_named(replaced(wrapped, "\\.\\n", "."), Origin::unmarked);
    });
  }
}

// `pyreverse -o dot`: its `rankdir=BT` is only layout.
bool is_class_diagram(const DotGraph& dot) { return dot.name.starts_with("classes"); }

bool is_pyreverse(const DotGraph& dot) {
  return (dot.name.starts_with("packages") || is_class_diagram(dot)) && dot.attribute("rankdir") == "BT" &&
         dot.attribute("charset") == "utf-8";
}

void translate_pyreverse(std::span<const DotGraph> graphs, Translation& translation) {
  if (std::ranges::all_of(graphs, is_class_diagram)) {
    throw Error("this is pyreverse's class diagram, not its graph of modules",
                "Give the packages*.dot file beside it.", {graphs.front().source, 1});
  }
  for (const DotGraph& dot : graphs) {
    if (is_class_diagram(dot)) continue;
    translation.add_graph(
        dot, [&](std::uint32_t node) { return translation.file_named(dot.nodes[node], Origin::own); });
  }
}

}  // namespace

Producer python_producer() {
  return {.ecosystem = {.name = "python",
                        .sources = "*.py *.pyi",
                        .modules = "*.py *.pyi",
                        .configuration = "pyproject.toml setup.py requirements.txt",
                        .tests = "**/test_*.py *_test.py",
                        .test_support = "**/conftest.py",
                        .return_syntax = " -> {}"},
          .dialects = {{"pyreverse", EdgeMeaning::uses, is_pyreverse, translate_pyreverse},
                       {"pydeps", std::nullopt, is_pydeps, translate_pydeps}}};
}

}  // namespace ripple
