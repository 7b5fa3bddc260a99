#pragma once

#include <cstdint>
#include <span>

#include "analyzer/algorithms/adjacency.hpp"

namespace ripple {

struct Channel {
  Arc arc;
  std::int64_t capacity;
};

/// By vertex, whether it is on the source's side of the minimum cut that lies nearest to the source.
[[nodiscard]] Flags source_side_of_min_cut(Vertex vertex_count, std::span<const Channel> channels,
                                           Vertex source, Vertex sink);

}  // namespace ripple
