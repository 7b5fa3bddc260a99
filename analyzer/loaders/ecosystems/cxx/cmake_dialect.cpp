// `cmake --graphviz`: nodes are targets. Dotted and dashed edges are private and interface links, and count.
#include "analyzer/loaders/ecosystems/cxx/dialects.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

bool is_legend(std::string_view id) { return id.starts_with("legendNode"); }

// The side files for single targets have no legend.
bool is_cmake(const DotGraph& dot) {
  const auto is_target = [](std::string_view id) {
    return id.starts_with("node") && parse_number<unsigned>(id.substr(4));
  };
  if (!dot.has_only([&](std::string_view id) { return is_legend(id) || is_target(id); })) return false;
  return is_legend(dot.nodes[0]) || contains(dot.preamble, R"({node[fontsize="12"];"node)");
}

void translate_cmake(std::span<const DotGraph> graphs, Translation& translation) {
  for (const DotGraph& dot : graphs) {
    const DotAttributes::Column labels = dot.node_attributes["label"];
    const DotAttributes::Column shapes = dot.node_attributes["shape"];
    translation.add_graph(dot, [&](std::uint32_t node) -> NodeId {
      if (is_legend(dot.nodes[node])) return none;
      const std::string_view name =
          split(dot.required(labels, node, "label"), "\\n").front();  // Aliases follow.
      // Only an imported target can have :: in its own name.
      const bool external = shapes[node] == "septagon" || contains(name, "::");
      return translation.file_named(name, external ? Origin::external : Origin::own);
    });
  }
}

}  // namespace

Dialect cmake_dialect() { return {"cmake", EdgeMeaning::uses, is_cmake, translate_cmake}; }

}  // namespace ripple
