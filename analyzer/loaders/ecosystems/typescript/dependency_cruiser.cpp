// `depcruise -T dot`: labels hold only base names. Built-in modules link to their documentation, and
// unresolved imports link nowhere.
#include "analyzer/loaders/dot/dialect.hpp"

namespace ripple {
namespace {

bool is_dependency_cruiser(const DotGraph& dot) { return dot.name == "dependency-cruiser output"; }

void translate_dependency_cruiser(std::span<const DotGraph> graphs, Translation& translation) {
  for (const DotGraph& dot : graphs) {
    const DotAttributes::Column links = dot.node_attributes["URL"];
    const DotAttributes::Column shapes = dot.node_attributes["shape"];
    translation.add_graph(dot, [&](std::uint32_t node) {
      const bool is_folder = shapes[node] == "box3d" || shapes[node] == "folder";
      const bool is_file = !links[node].empty() && !links[node].starts_with("https://nodejs.org/");
      return is_file || is_folder ? translation.file_at(dot.nodes[node])
                                  : translation.file_named(dot.nodes[node], Origin::external);
    });
  }
}

}  // namespace

const Dialect dependency_cruiser_dialect{"dependency-cruiser", EdgeMeaning::uses, is_dependency_cruiser,
                                         translate_dependency_cruiser};

}  // namespace ripple
