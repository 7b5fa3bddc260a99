// `ninja -t graph`: arrows run from input to output, through a node for the command. A command with one
// input and one output is a labelled edge instead. Ids are addresses, so keys are made from the outputs.
#include <fmt/format.h>

#include <map>

#include "analyzer/loaders/ecosystems/cxx/dialects.hpp"
#include "analyzer/loaders/io/files.hpp"

namespace ripple {
namespace {

bool is_ninja(const DotGraph& dot) { return dot.name == "ninja" && dot.attribute("rankdir") == "LR"; }

class NinjaGraph {
 public:
  NinjaGraph(const DotGraph& dot, Translation& translation, std::string folder)
      : dot_(dot), translation_(translation), folder_(std::move(folder)) {
    const DotAttributes::Column edge_labels = dot.edge_attributes["label"];
    for (std::uint32_t index = 0; index < dot.edges.size(); ++index) {
      const auto [tail, head] = dot.edges[index];
      if (edge_labels[index] == " phony" || (is_command(tail) && labels_[tail] == "phony")) phony_[head] = 1;
      if (!is_command(tail)) continue;
      command_of_[head] = tail;
      std::string_view& first = first_output_[tail];
      if (!labels_[head].empty() && (first.empty() || labels_[head] < first)) first = labels_[head];
    }
  }

  void translate() {
    const std::vector<NodeId> nodes = dot_.map_nodes([&](std::uint32_t node) { return add_node(node); });
    const DotAttributes::Column styles = dot_.edge_attributes["style"];
    for (std::uint32_t index = 0; index < dot_.edges.size(); ++index) {
      const bool order_only = styles[index] == "dotted";
      if (!order_only) translation_.connect(nodes[dot_.edges[index].from], nodes[dot_.edges[index].to]);
    }
  }

 private:
  [[nodiscard]] bool is_command(std::uint32_t node) const { return shapes_[node] == "ellipse"; }

  NodeId add_rule(const std::string& key, std::string_view label) {
    return translation_.builder.add_node({.kind = Kind::rule, .key = key, .label = label});
  }

  NodeId add_node(std::uint32_t node) {
    const std::string_view label = labels_[node];
    if (is_command(node)) return add_rule(fmt::format("command for {}", first_output_[node]), label);
    if (phony_[node])
      return add_rule(fmt::format("phony {}", label.empty() ? dot_.nodes[node] : label), label);

    if (!label.empty()) return translation_.file_at(joined_path(folder_, label));
    // Ninja does not name an output that nothing asked for.
    const std::uint32_t command = command_of_[node] == none ? node : command_of_[node];
    const std::string_view sibling = first_output_[command];
    return translation_.file_named(fmt::format("(output {} beside {})", ++unnamed_[sibling], sibling),
                                   Origin::unnamed);
  }

  const DotGraph& dot_;
  Translation& translation_;
  std::string folder_;  // That the names start from.
  DotAttributes::Column labels_ = dot_.node_attributes["label"];
  DotAttributes::Column shapes_ = dot_.node_attributes["shape"];
  Flags phony_ = Flags(dot_.nodes.size());
  std::vector<std::uint32_t> command_of_ = std::vector<std::uint32_t>(dot_.nodes.size(), none);
  std::vector<std::string_view> first_output_ = std::vector<std::string_view>(dot_.nodes.size());
  std::map<std::string_view, int> unnamed_;
};

void translate_ninja(std::span<const DotGraph> graphs, Translation& translation) {
  const std::string& home = translation.options.home;
  const bool lies_in_build = is_there(home + "/build.ninja");
  translation.builder.metadata().depends_on_disk = true;
  for (const DotGraph& dot : graphs) NinjaGraph(dot, translation, lies_in_build ? home : "").translate();
  translation.builder.add_gap(
      {GapKind::incomplete,
       fmt::format("`ninja -t graph` leaves out the headers that the compiler found{}",
                   lies_in_build ? "" : ", and its names start at a build folder that it was not saved in"),
       "Give the build folder instead."});
}

}  // namespace

Dialect ninja_dialect() { return {"ninja", EdgeMeaning::feeds, is_ninja, translate_ninja}; }

}  // namespace ripple
