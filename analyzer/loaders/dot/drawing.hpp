// What a DOT graph shows to someone who looks at its picture: the text on a node, and the way an arrow
// points.
#pragma once

#include <string>
#include <string_view>

#include "analyzer/loaders/dot/dot_graph.hpp"

namespace ripple {

/// `text` with a space for each of DOT's line breaks.
[[nodiscard]] std::string on_one_line(std::string_view text);

/// A label without the markup of an HTML table, or of a record if `shape` is one. Its line breaks stay.
[[nodiscard]] std::string without_markup(std::string_view label, std::string_view shape);

/// Calls `use(index, from, to)` for each arrow that is drawn. An edge can have none, or one each way.
template <typename Use>
void for_each_arrow(const DotGraph& dot, Use use) {
  const DotAttributes::Column directions = dot.edge_attributes["dir"];
  const DotAttributes::Column styles = dot.edge_attributes["style"];
  for (std::uint32_t index = 0; index < dot.edges.size(); ++index) {
    if (styles[index].starts_with("invis")) continue;
    const auto [tail, head] = dot.edges[index];
    const std::string_view direction = directions[index];
    if (direction != "back") use(index, tail, head);
    if (direction == "back" || direction == "both") use(index, head, tail);
  }
}

}  // namespace ripple
