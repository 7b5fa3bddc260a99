#pragma once

#include <string>
#include <vector>

#include "analyzer/model/graph.hpp"

namespace ripple {

/// The symbol with this id, or else the only one with this label or FILE:LINE. Throws if there is none.
[[nodiscard]] NodeId find_symbol(const Graph& graph, const std::string& name);

/// `graph` as if the functions had their return types declared, and the uses (arcs to the user) were gone.
[[nodiscard]] Graph assuming(const Graph& graph, const std::vector<NodeId>& declared, std::vector<Arc> cut);

}  // namespace ripple
