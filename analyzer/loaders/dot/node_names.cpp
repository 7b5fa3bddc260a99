#include "analyzer/loaders/dot/node_names.hpp"

#include <fmt/format.h>

#include "analyzer/loaders/dot/drawing.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

constexpr std::string_view digits = "0123456789";

// A number, a word and a number (`Node1`, `u7`, `n_3`), an address or a hash.
bool looks_generated(std::string_view id) {
  if (id.find_first_of(digits) == std::string_view::npos || id.find_first_of("./") != std::string_view::npos)
    return false;
  const std::size_t last_word = id.find_last_not_of("0123456789abcdefABCDEF-") + 1;
  constexpr std::size_t shortest_hash = 6;
  return contains(digits, id.substr(id.size() - 1)) || id.size() - last_word >= shortest_hash;
}

bool names_are_in_labels(const DotGraph& dot) {
  const DotAttributes::Column labels = dot.node_attributes["label"];
  const DotAttributes::Column files = dot.node_attributes["file"];
  std::size_t generated = 0;
  for (std::uint32_t node = 0; node < dot.nodes.size(); ++node) {
    if (!labels[node].empty() && labels[node] != "\\N" && files[node].empty() &&
        looks_generated(dot.nodes[node]))
      ++generated;
  }
  return generated * 2 > dot.nodes.size();
}

// Whether a backslash in it cannot start one of DOT's line breaks.
bool has_separator(std::string_view name) {
  for (std::size_t at = name.find('\\'); at != std::string_view::npos; at = name.find('\\', at + 1)) {
    if (at + 1 < name.size() && !contains("nlr\"'", name.substr(at + 1, 1))) return true;
  }
  return false;
}

// `src\new.h`, but not `a.c\n12 lines` or `plot\ntools`.
bool reads_as_windows_path(std::string_view name) {
  const std::string_view folder = name.substr(0, name.find('\\'));
  const std::string_view ending = extension_of(name.substr(name.rfind('\\') + 1));
  return (folder.find_first_of(". /") == std::string_view::npos || folder == "." || folder == "..") &&
         !contains(name, " ") && ending.size() > 1 && !contains(digits, ending.substr(1, 1));
}

}  // namespace

NodeNames::NodeNames(const DotGraph& dot, const LoadOptions& options) : dot_(dot) {
  if (options.names ? options.names == NameSource::label : names_are_in_labels(dot)) read_labels();
  for (std::uint32_t node = 0; node < dot.nodes.size() && !has_windows_paths_; ++node)
    has_windows_paths_ = has_separator(spelling(node));
  find_false_roots(options.root);
}

void NodeNames::read_labels() {
  const DotAttributes::Column labels = dot_.node_attributes["label"];
  const DotAttributes::Column shapes = dot_.node_attributes["shape"];
  labels_ = dot_.map_nodes([&](std::uint32_t node) {
    // \N is Graphviz's default label, and stands for the id.
    const std::string text = labels[node] == "\\N" ? "" : without_markup(labels[node], shapes[node]);
    return on_one_line(text).empty() ? "" : std::string(trimmed(text));
  });
  for (std::uint32_t node = 0; node < dot_.nodes.size(); ++node) {
    const auto [label, is_new] = is_shared_.try_emplace(std::string(spelling(node)), false);
    label->second = !is_new;
  }
}

// Some tools start each name with a slash, though it is relative.
void NodeNames::find_false_roots(const Root& root) {
  const auto all_ends = [&](const auto& test) {
    return std::ranges::all_of(
        dot_.edges, [&](Arc edge) { return test(spelling(edge.from)) && test(spelling(edge.to)); });
  };
  asked_disk_ = !dot_.edges.empty() && !root.spellings().empty() && all_ends([&](std::string_view name) {
    return name.starts_with('/') && !is_under_root(root.name_for(name));
  });
  has_false_roots_ =
      asked_disk_ && all_ends([&](std::string_view name) { return is_there(root.absolute(name.substr(1))); });
}

NodeName NodeNames::operator[](std::uint32_t node) const {
  NodeName name{std::string(spelling(node))};
  const bool is_shared = !labels_.empty() && is_shared_.at(name.text);
  const bool has_breaks = contains(name.text, "\n") || (contains(name.text, "\\") && !has_windows_paths_ &&
                                                        !reads_as_windows_path(name.text));
  name.is_path = !has_breaks && !contains(name.text, "://");
  if (has_breaks) name.text = on_one_line(name.text);
  if (has_false_roots_ && name.text.starts_with('/')) name.text.erase(0, 1);
  if (is_shared) name.text += fmt::format(" ({})", dot_.nodes[node]);
  return name;
}

}  // namespace ripple
