// A bare directed graph in compressed rows, and the Boost.Graph algorithms that run on it. Its vertices are
// nodes, units or plain numbers. Nothing here recurses, so depth costs no stack.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "analyzer/support/ids.hpp"

namespace ripple {

using Vertex = std::uint32_t;

template <typename V>
struct BasicArc {
  V from;
  V to;

  friend bool operator==(const BasicArc&, const BasicArc&) = default;
  friend bool operator<(const BasicArc& a, const BasicArc& b) {
    return a.from != b.from ? a.from < b.from : a.to < b.to;
  }
};
using Arc = BasicArc<Vertex>;

/// Strong components, numbered so that no arc leads to a higher number.
template <typename V>
struct Components {
  std::uint32_t count = 0;
  ById<V, std::uint32_t> of;
};

/// What a breadth-first search reached.
template <typename V>
struct Search {
  std::vector<V> order;  ///< Nearest first.
  ById<V, V> parent;     ///< The vertex itself for a start, `none` if it was not reached.

  [[nodiscard]] bool reached(V vertex) const { return parent[vertex] != none; }
  /// A shortest path from a start to `vertex`, which must have been reached.
  [[nodiscard]] std::vector<V> path_to(V vertex) const {
    std::vector<V> path{vertex};
    while (parent[path.back()] != path.back()) path.push_back(parent[path.back()]);
    return {path.rbegin(), path.rend()};
  }
};

/// Rows one after another, each ascending and without its own vertex.
struct FlatRows {
  std::vector<std::uint32_t> starts{0};  ///< Of each row, and then the end.
  std::vector<Vertex> successors;

  void end_row() { starts.push_back(static_cast<std::uint32_t>(successors.size())); }
};

struct CompressedRows;

/// Immutable, and cheap to copy.
template <typename V>
class BasicAdjacency {
 public:
  using Row = IdRange<V, const Vertex*>;

  BasicAdjacency() : BasicAdjacency(0, {}) {}
  /// Repeated arcs and self-arcs are dropped. O(vertices + arcs).
  BasicAdjacency(std::uint32_t vertex_count, std::vector<BasicArc<V>> arcs);
  explicit BasicAdjacency(FlatRows rows);
  /// The same graph, with its vertices taken as another kind.
  template <typename Other>
  explicit BasicAdjacency(const BasicAdjacency<Other>& other) : rows_(other.rows_) {}

  [[nodiscard]] FlatRows flat() const;
  [[nodiscard]] std::uint32_t vertex_count() const;
  [[nodiscard]] std::size_t arc_count() const;
  /// The successors of `vertex`, ascending.
  [[nodiscard]] Row operator[](V vertex) const;
  [[nodiscard]] bool has(BasicArc<V> arc) const;
  [[nodiscard]] std::vector<BasicArc<V>> arcs() const;
  [[nodiscard]] BasicAdjacency reversed() const;
  [[nodiscard]] BasicAdjacency without(std::vector<BasicArc<V>> cuts) const;

  /// The graph between groups of vertices. Vertices whose group is `none` are left out.
  template <typename Group>
  [[nodiscard]] BasicAdjacency<Group> grouped(std::uint32_t group_count,
                                              const ById<V, Group>& group_of) const {
    std::vector<BasicArc<Group>> between;
    between.reserve(arc_count());
    for (const V vertex : group_of.ids()) {
      const Group from = group_of[vertex];
      if (from == none) continue;
      for (const V successor : (*this)[vertex]) {
        const Group to = group_of[successor];
        if (to != none && to != from) between.push_back({from, to});
      }
    }
    return {group_count, std::move(between)};
  }

  [[nodiscard]] Components<V> strong_components() const;
  /// Searches from distinct `starts`, and goes on only from vertices for which `passes` is set.
  [[nodiscard]] Search<V> search(std::span<const V> starts, const Flags& passes) const;

 private:
  template <typename Other>
  friend class BasicAdjacency;
  std::shared_ptr<const CompressedRows> rows_;
};
using Adjacency = BasicAdjacency<Vertex>;

}  // namespace ripple
