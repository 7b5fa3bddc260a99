// The only file that talks to cgraph, which is Ripple's only DOT parser.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analyzer/loaders/dot/dot_graph.hpp"

namespace ripple {

inline constexpr std::size_t default_piece_size = 4096;

/// Every graph in `text`, which is UTF-8 with LF line ends. `source` names it in errors. Safe to call from
/// several threads, which take turns. `piece_size` affects only speed.
[[nodiscard]] std::vector<DotGraph> parse_dot(std::string_view text, const std::string& source,
                                              std::size_t piece_size = default_piece_size);

}  // namespace ripple
