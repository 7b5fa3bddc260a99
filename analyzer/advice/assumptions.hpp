#pragma once

#include <string>
#include <vector>

#include "analyzer/model/graph.hpp"

namespace ripple {

/// The symbol with this id, or else the only one with this label or FILE:LINE. Throws if there is none.
[[nodiscard]] NodeId find_symbol(const Graph& graph, const std::string& name);

/// The uses between nodes that make one file depend on another. Those between the files' own nodes come
/// first, and then those that relays restate.
[[nodiscard]] std::vector<Use> uses_between(const Graph& graph, FileId dependent, FileId dependency);

/// `graph` as if the functions had their return types declared, and the uses were gone.
[[nodiscard]] Graph assuming(const Graph& graph, const std::vector<NodeId>& declared, std::vector<Use> cut);

}  // namespace ripple
