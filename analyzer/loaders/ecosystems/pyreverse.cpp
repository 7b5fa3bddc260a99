// `pyreverse -o dot`: ids are dotted modules. Its `rankdir=BT` is only layout.
#include "analyzer/loaders/dot/dialect.hpp"

namespace ripple {
namespace {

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

const Dialect pyreverse_dialect{"pyreverse", EdgeMeaning::uses, is_pyreverse, translate_pyreverse};

}  // namespace ripple
