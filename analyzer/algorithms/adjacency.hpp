// A bare directed graph in compressed rows, and the Boost.Graph algorithms that run on it.
// Nothing here recurses, so depth costs no stack.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <vector>

namespace ripple {

using Vertex = std::uint32_t;

/// No vertex, node, unit or file.
inline constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// One truth value for each vertex, unit or file.
using Flags = std::vector<std::uint8_t>;

struct Arc {
  Vertex from;
  Vertex to;

  friend bool operator==(const Arc&, const Arc&) = default;
  friend bool operator<(const Arc& a, const Arc& b) {
    return a.from != b.from ? a.from < b.from : a.to < b.to;
  }
};

/// Strong components, numbered so that no arc leads to a higher number.
struct Components {
  std::uint32_t count = 0;
  std::vector<std::uint32_t> of;
};

/// What a breadth-first search reached.
struct Search {
  std::vector<Vertex> order;   ///< Nearest first.
  std::vector<Vertex> parent;  ///< The vertex itself for a start, `none` if it was not reached.

  [[nodiscard]] bool reached(Vertex vertex) const { return parent[vertex] != none; }
  /// A shortest path from a start to `vertex`, which must have been reached.
  [[nodiscard]] std::vector<Vertex> path_to(Vertex vertex) const;
};

/// Rows one after another, each ascending, for storing.
struct FlatRows {
  std::vector<std::uint32_t> sizes;
  std::vector<Vertex> successors;
};

/// Immutable, and cheap to copy.
class Adjacency {
 public:
  Adjacency() : Adjacency(0, {}) {}
  /// Repeated arcs and self-arcs are dropped. O(vertices + arcs).
  Adjacency(Vertex vertex_count, std::vector<Arc> arcs);

  explicit Adjacency(const FlatRows& rows);

  [[nodiscard]] FlatRows flat() const;
  [[nodiscard]] Vertex vertex_count() const;
  [[nodiscard]] std::size_t arc_count() const;
  /// The successors of `vertex`, ascending.
  [[nodiscard]] std::span<const Vertex> operator[](Vertex vertex) const;
  [[nodiscard]] bool has(Arc arc) const;
  [[nodiscard]] std::vector<Arc> arcs() const;
  [[nodiscard]] Adjacency reversed() const;
  [[nodiscard]] Adjacency without(std::vector<Arc> cuts) const;
  /// The graph between groups of vertices. Vertices whose group is `none` are left out.
  [[nodiscard]] Adjacency grouped(Vertex group_count, std::span<const Vertex> group_of) const;

  [[nodiscard]] Components strong_components() const;
  /// Searches from distinct `starts`, and goes on only from vertices for which `passes` is set.
  [[nodiscard]] Search search(std::span<const Vertex> starts, const Flags& passes) const;

 private:
  struct Rows;
  std::shared_ptr<const Rows> rows_;
};

}  // namespace ripple
