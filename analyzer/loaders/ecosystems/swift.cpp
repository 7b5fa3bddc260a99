// `swift package show-dependencies --format dot`: an id is a path or a URL, and a label starts with the name.
#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

bool is_swiftpm(const DotGraph& dot) {
  return dot.name == "DependenciesGraph" &&
         contains(dot.node_attributes["label"][0], "\\n" + std::string(dot.nodes[0]));
}

void translate_swiftpm(std::span<const DotGraph> graphs, Translation& translation) {
  for (const DotGraph& dot : graphs) {
    const DotAttributes::Column labels = dot.node_attributes["label"];
    translation.add_graph(dot, [&](std::uint32_t node) {
      return translation.file_named(split(dot.required(labels, node, "label"), "\\n").front(), Origin::own);
    });
  }
}

}  // namespace

Producer swift_producer() {
  return {
      .ecosystem = {.name = "swift", .sources = "*.swift", .configuration = "Package.swift Package.resolved"},
      .dialects = {{"swiftpm", EdgeMeaning::uses, is_swiftpm, translate_swiftpm}}};
}

}  // namespace ripple
