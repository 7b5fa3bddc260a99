// `madge --dot`: names start at the scanned folder, so files of the project may begin with `../`.
#include "analyzer/loaders/dot/dialect.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

bool is_madge(const DotGraph& dot) { return dot.name == "G" && dot.attribute("bgcolor") == "#111111"; }

void translate_madge(std::span<const DotGraph> graphs, Translation& translation) {
  for (const DotGraph& dot : graphs) {
    translation.add_graph(dot, [&](std::uint32_t node) {
      const std::string_view path = dot.nodes[node];
      return translation.file_at(
          path, path.starts_with("../") && !contains(path, "node_modules/") ? Origin::own : Origin::unmarked);
    });
  }
}

}  // namespace

const Dialect madge_dialect{"madge", EdgeMeaning::uses, is_madge, translate_madge};

}  // namespace ripple
