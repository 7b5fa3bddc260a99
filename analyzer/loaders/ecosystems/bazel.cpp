// `bazel query --output=graph`: labels with the same neighbours share one node, whose id lists them.
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/limits.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

bool is_bazel(const DotGraph& dot) {
  return dot.name == "mygraph" &&
         dot.has_only([](std::string_view id) { return id.starts_with("//") || id.starts_with('@'); });
}

// Some releases take each byte of a name for a Latin-1 character, and encode it as UTF-8 again.
std::string encoded_once(std::string_view name) {
  if (name.find_first_of("\xC2\xC3") == std::string_view::npos) return std::string(name);
  try {
    return transcode(transcode(name, "UTF-8", "ISO-8859-1", ""), "UTF-8", "UTF-8", "");
  } catch (const Error&) {
    return std::string(name);
  }
}

std::vector<NodeId> add_members(const DotGraph& dot, std::uint32_t node, Translation& translation) {
  std::vector<NodeId> members;
  for (const std::string_view label : split(dot.nodes[node], "\\n")) {
    if (label.starts_with("...and ") && label.ends_with(" more items")) {
      throw Error("Bazel has left names out of this graph: " + std::string(label),
                  "Run the query again with --nograph:factored, or with --graph:node_limit=-1.",
                  dot.location_of(node));
    }
    const bool in_main_repository =
        label.starts_with("//") || label.starts_with("@//") || label.starts_with("@@//");
    members.push_back(
        translation.file_named(encoded_once(label), in_main_repository ? Origin::own : Origin::external));
  }
  return members;
}

void translate_bazel(std::span<const DotGraph> graphs, Translation& translation) {
  for (const DotGraph& dot : graphs) {
    const auto members =
        dot.map_nodes([&](std::uint32_t node) { return add_members(dot, node, translation); });
    std::uint64_t edges = 0;
    for (const Arc edge : dot.edges) edges += members[edge.from].size() * members[edge.to].size();
    if (edges > edge_limit.most) throw edge_limit.exceeded({dot.source});
    for (const Arc edge : dot.edges) {
      for (const NodeId tail : members[edge.from]) {
        for (const NodeId head : members[edge.to]) translation.connect(tail, head);
      }
    }
  }
}

constexpr std::array main_repository{"//", "@//", "@@//"};

// A file's package is a folder above it. A BUILD file changes all of its package, and so may a file that the
// graph lacks, since a glob can take it in.
std::vector<FileId> labels_changed_with(const Graph& graph, std::string_view name) {
  std::vector<FileId> labels;
  const auto add_all = [&](std::string_view start) {
    for (const char* repository : main_repository)
      std::ranges::copy(graph.files_starting_with(repository + std::string(start)),
                        std::back_inserter(labels));
  };
  add_all(std::string(name) + ':');
  add_all(std::string(name) + '/');
  std::vector<std::string> packages;  // Nearest first.
  for (std::string_view folder = name; !folder.empty();) {
    folder = folder.substr(0, std::max<std::size_t>(folder_part(folder).size(), 1) - 1);
    packages.push_back(std::string(folder) + ':');
    for (const char* repository : main_repository) {
      if (const auto label =
              graph.find_file(repository + packages.back() +
                              std::string(name.substr(folder.empty() ? 0 : folder.size() + 1))))
        labels.push_back(*label);
    }
  }
  if (matches_base_name("BUILD BUILD.bazel", name)) add_all(packages.front());
  if (ecosystem_where(graph.metadata().ecosystems, &Ecosystem::documentation, name) != nullptr) return labels;
  for (auto package = packages.begin(); labels.empty() && package != packages.end(); ++package)
    add_all(*package);
  return labels;
}

bool is_label_under(std::string_view name, const Root& root) {
  const std::size_t start = name.find("//");
  if (start == std::string_view::npos || name.find_first_not_of('@') != start) return false;
  const std::string package = root.absolute(name.substr(start + 2, name.find(':') - start - 2));
  return is_there(package + "/BUILD") || is_there(package + "/BUILD.bazel");
}

}  // namespace

Producer bazel_producer() {
  return {.ecosystem = {.name = "bazel",
                        .configuration = "BUILD BUILD.bazel WORKSPACE WORKSPACE.bazel MODULE.bazel .bazelrc",
                        .shared_configuration = "*.bzl"},
          .dialects = {{"bazel", EdgeMeaning::uses, is_bazel, translate_bazel}},
          .labels = Labels{labels_changed_with, is_label_under, "BUILD BUILD.bazel"}};
}

}  // namespace ripple
