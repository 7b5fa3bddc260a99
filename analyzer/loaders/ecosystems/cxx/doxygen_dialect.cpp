// Doxygen's graphs, kept with DOT_CLEANUP=NO. Ids start again in each, and a label may be a path, a base name
// or what stood after #include. So a file is known by its page, which is in the node's URL or the graph's
// file name.
#include <fmt/format.h>

#include <map>
#include <set>

#include "analyzer/loaders/ecosystems/cxx/dialects.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

std::string unwrapped(std::string_view label) { return replaced(without_markup(label, "record"), "\\l", ""); }

bool is_doxygen(const DotGraph& dot) {
  if (contains(dot.preamble, "//LATEX_PDF_SIZE") || contains(dot.preamble, "//INTERACTIVE_SVG")) return true;
  const auto is_numbered = [](std::string_view id) {
    return id.starts_with("Node") && parse_number<unsigned>(id.substr(4));
  };
  return !dot.name.empty() && dot.has_only(is_numbered) &&
         unwrapped(dot.node_attributes["label"][0]) == dot.name;
}

bool shows_includes(const DotGraph& dot) { return dot.source.ends_with("_incl.dot"); }
bool shows_users(const DotGraph& dot) { return dot.edge_attributes["dir"][0] == "back"; }

class DoxygenNames {
 public:
  explicit DoxygenNames(const std::vector<const DotGraph*>& graphs) {
    for (const DotGraph* dot : graphs) {
      for (const auto& [page, label] : nodes_of(*dot)) {
        if (std::string& known = longest_labels_[page]; label.size() > known.size()) known = label;
      }
    }
    for (const auto& [page, label] : longest_labels_) pages_with_label_[label] += page.empty() ? 0 : 1;
  }

  /// By node.
  [[nodiscard]] std::vector<std::string> of(const DotGraph& dot) const {
    std::vector<std::string> names;
    for (const auto& [page, label] : nodes_of(dot)) {
      const std::string& name = page.empty() ? label : longest_labels_.at(page);
      names.push_back(page.empty() || pages_with_label_.at(name) == 1 ? name
                                                                      : fmt::format("{} ({})", name, page));
    }
    return names;
  }

 private:
  static std::vector<std::pair<std::string, std::string>> nodes_of(const DotGraph& dot) {
    const DotAttributes::Column labels = dot.node_attributes["label"];
    const DotAttributes::Column links = dot.node_attributes["URL"];
    return dot.map_nodes([&](std::uint32_t node) {
      std::string_view page = base_name(links[node].substr(links[node].find('$') + 1));
      if (!contains(page, "#")) page = without_extension(page);
      if (node == 0 && shows_includes(dot)) {
        page = base_name(dot.source);
        for (const std::string_view ending : {"incl.dot", "_", "_", "__dep", "_dep"}) {
          if (page.ends_with(ending)) page.remove_suffix(ending.size());
        }
      }
      return std::pair(std::string(page), unwrapped(dot.required(labels, node, "label")));
    });
  }

  std::map<std::string, std::string> longest_labels_;  // By page.
  std::map<std::string, int> pages_with_label_;
};

void translate_doxygen(std::span<const DotGraph> all, Translation& translation) {
  // Its folder also has graphs of classes, calls and folders.
  const bool has_includes = std::ranges::any_of(all, shows_includes);
  std::vector<const DotGraph*> graphs;
  for (const DotGraph& dot : all) {
    if (!has_includes || shows_includes(dot)) graphs.push_back(&dot);
  }
  const DoxygenNames names(graphs);
  std::set<std::pair<std::string, bool>> cut_off;  // With whether its users are what is missing.
  std::set<std::pair<std::string, bool>> complete;
  for (const DotGraph* dot : graphs) {
    const std::vector<std::string> name = names.of(*dot);
    const DotAttributes::Column colors = dot->node_attributes["color"];
    const bool of_users = shows_users(*dot);
    translation.add_graph(*dot, [&](std::uint32_t node) {
      (colors[node].ends_with("red") ? cut_off : complete).emplace(name[node], of_users);
      return translation.file_at(name[node]);
    });
  }
  const auto lost = std::ranges::find_if(cut_off, [&](const auto& node) { return !complete.contains(node); });
  if (lost == cut_off.end()) return;
  translation.builder.add_gap(
      {GapKind::incomplete, fmt::format("Doxygen has left out some edges of {}", lost->first),
       "Give the whole folder, or raise DOT_GRAPH_MAX_NODES and MAX_DOT_GRAPH_DEPTH."});
}

}  // namespace

Dialect doxygen_dialect() { return {"doxygen", EdgeMeaning::uses, is_doxygen, translate_doxygen}; }

}  // namespace ripple
