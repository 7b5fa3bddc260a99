// The one way from a graph to Ripple's own format.
#pragma once

#include <string>

#include "analyzer/model/graph.hpp"

namespace ripple {

inline constexpr std::string_view graph_opening = "digraph dependencies {";

/// `graph` in Ripple's own format, which reads back as the same graph. Equal graphs give equal bytes.
[[nodiscard]] std::string write_dot(const Graph& graph);

}  // namespace ripple
