#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "analyzer/algorithms/adjacency.hpp"

namespace ripple {

struct Channel {
  Arc arc;
  std::int64_t capacity;
};

/// Channels between vertices, one of which is the sink. Laying them out takes longer than finding a cut, so
/// one network serves many supplies.
class CutNetwork {
 public:
  CutNetwork(Vertex vertex_count, std::span<const Channel> channels, Vertex sink);
  CutNetwork(const CutNetwork&) = delete;
  CutNetwork& operator=(const CutNetwork&) = delete;
  ~CutNetwork();

  /// A source feeds each vertex through a channel of its own, whose capacity is in `supplies`. This says, by
  /// vertex, whether it is on the source's side of the minimum cut that lies nearest to the source.
  [[nodiscard]] Flags source_side(std::span<const std::int64_t> supplies);

 private:
  struct Edges;
  std::unique_ptr<Edges> edges_;
  Vertex source_;
  Vertex sink_;
};

}  // namespace ripple
