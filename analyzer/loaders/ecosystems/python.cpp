// `pydeps --show-dot`: `--reverse` turns the arrows around, and leaves no sure sign of it.
#include "analyzer/loaders/dot/dialect.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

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

}  // namespace

const Dialect pydeps_dialect{"pydeps", std::nullopt, is_pydeps, translate_pydeps};

}  // namespace ripple
