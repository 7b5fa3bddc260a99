// `crystal tool dependencies -f dot`: bare edge lines between Crystal string literals.
#include "analyzer/loaders/dot/dialect.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

bool is_crystal(const DotGraph& dot) {
  return dot.preamble.starts_with("digraphG{\"") && !contains(dot.preamble, ";") && !dot.edges.empty() &&
         dot.node_attributes.empty() && dot.has_only([](std::string_view id) { return id.ends_with(".cr"); });
}

void translate_crystal(std::span<const DotGraph> graphs, Translation& translation) {
  for (const DotGraph& dot : graphs) {
    const DotAttributes::Column labels = dot.edge_attributes["label"];
    Flags filtered(dot.nodes.size());
    for (std::uint32_t index = 0; index < dot.edges.size(); ++index) {
      if (labels[index] == "filtered") filtered[dot.edges[index].to] = 1;
    }
    translation.add_graph(dot, [&](std::uint32_t node) {
      const std::string path = replaced(dot.nodes[node], "\\#{", "#{");
      return translation.file_at(path, filtered[node] ? Origin::external : Origin::unmarked);
    });
    if (dot.edge_attributes.empty()) {
      translation.builder.provenance().caveat =
          "without --verbose, `crystal tool dependencies` shows only the first require of each file, so "
          "counts are too low";
    }
  }
}

}  // namespace

const Dialect crystal_dialect{"crystal", EdgeMeaning::uses, is_crystal, translate_crystal};

}  // namespace ripple
