// `crystal tool dependencies -f dot`: bare edge lines between Crystal string literals.
#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// Without --verbose, which gives edges a style, no file is required twice.
bool could_be_printed(const DotGraph& dot) {
  Flags is_required(dot.nodes.size());
  return !dot.edge_attributes.empty() || std::ranges::none_of(dot.edges, [&](Arc edge) {
    return std::exchange(is_required[edge.to], 1) != 0;
  });
}

bool is_crystal(const DotGraph& dot) {
  return dot.preamble.starts_with("digraphG{\"") && !contains(dot.preamble, ";") && !dot.edges.empty() &&
         dot.node_attributes.empty() &&
         dot.has_only([](std::string_view id) { return id.ends_with(".cr"); }) && could_be_printed(dot);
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
      translation.builder.add_gap(
          {GapKind::incomplete,
           "without --verbose, `crystal tool dependencies` shows only the first require of each file",
           "Use `ripple extract crystal`, or add --verbose."});
    }
  }
}

// Shards are installed in a top-level lib/, or as lib/NAME/src/ beside a nested shard. Any other lib/ is
// the project's own.
bool is_in_shard(std::string_view name) {
  if (!name.ends_with(".cr") && !name.ends_with(".ecr")) return false;
  if (name.starts_with("lib/")) return true;
  const std::size_t lib = name.find("/lib/");
  if (lib == std::string_view::npos) return false;
  const std::size_t shard_end = name.find('/', lib + 5);
  return shard_end != std::string_view::npos && name.substr(shard_end).starts_with("/src/");
}

}  // namespace

Producer crystal_producer() {
  return {.ecosystem = {.name = "crystal",
                        .sources = "*.cr *.ecr",
                        .modules = "*.cr",
                        .configuration = "shard.yml shard.override.yml",
                        .tests = "*_spec.cr",
                        .return_syntax = ": {}"},
          .is_foreign = is_in_shard,
          .dialects = {{"crystal", EdgeMeaning::uses, is_crystal, translate_crystal}}};
}

}  // namespace ripple
