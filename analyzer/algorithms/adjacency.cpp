#include "analyzer/algorithms/adjacency.hpp"

#include <algorithm>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/filtered_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/iterator/transform_iterator.hpp>

namespace ripple {
namespace {

using Csr = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                               boost::no_property, Vertex, std::uint32_t>;

template <typename V>
struct ToPair {
  bool flip = false;
  std::pair<Vertex, Vertex> operator()(BasicArc<V> arc) const {
    return flip ? std::pair<Vertex, Vertex>{arc.to, arc.from} : std::pair<Vertex, Vertex>{arc.from, arc.to};
  }
};

// A stable counting sort: each row keeps the order in which its arcs were given.
template <typename V>
Csr compress(Vertex vertex_count, const std::vector<BasicArc<V>>& arcs, ToPair<V> to_pair) {
  return {boost::edges_are_unsorted_multi_pass, boost::make_transform_iterator(arcs.begin(), to_pair),
          boost::make_transform_iterator(arcs.end(), to_pair), vertex_count};
}

std::span<const Vertex> row_of(const Csr& graph, Vertex vertex) {
  const auto [first, last] = boost::adjacent_vertices(vertex, graph);
  return {first, last};
}

// Leaves each arc once, ordered by head, so that `compress` gives ascending rows.
template <typename V>
void order_by_head(Vertex vertex_count, std::vector<BasicArc<V>>& arcs) {
  const Csr by_head = compress(vertex_count, arcs, {.flip = true});
  std::vector<Vertex> last_head(vertex_count, none);
  arcs.clear();
  for (Vertex head = 0; head < vertex_count; ++head) {
    last_head[head] = head;
    for (const Vertex tail : row_of(by_head, head)) {
      if (std::exchange(last_head[tail], head) != head) arcs.push_back({V(tail), V(head)});
    }
  }
}

struct LeavesPassingVertex {
  const Flags* passes = nullptr;
  bool operator()(const Csr::edge_descriptor& edge) const { return (*passes)[edge.src] != 0; }
};

template <typename V>
struct SearchRecorder : boost::default_bfs_visitor {
  Search<V>* search;

  template <typename Graph>
  void discover_vertex(Vertex vertex, const Graph& /*graph*/) const {
    search->order.push_back(V(vertex));
  }
  template <typename Edge, typename Graph>
  void tree_edge(const Edge& edge, const Graph& graph) const {
    search->parent[V(target(edge, graph))] = V(source(edge, graph));
  }
};

template <typename Value>
auto as_property(std::vector<Value>& values) {
  return boost::make_iterator_property_map(values.begin(), boost::typed_identity_property_map<Vertex>());
}

}  // namespace

struct CompressedRows {
  Csr graph;
};

template <typename V>
BasicAdjacency<V>::BasicAdjacency(std::uint32_t vertex_count, std::vector<BasicArc<V>> arcs) {
  const auto out_of_order = [](BasicArc<V> a, BasicArc<V> b) { return !(a < b); };
  if (std::adjacent_find(arcs.begin(), arcs.end(), out_of_order) != arcs.end())
    order_by_head(vertex_count, arcs);
  std::erase_if(arcs, [](BasicArc<V> arc) { return arc.from == arc.to; });
  // Boost's graph has no move constructor, so it is built in place.
  rows_.reset(new CompressedRows{compress(vertex_count, arcs, {})});  // NOLINT(modernize-make-shared)
}

template <typename V>
BasicAdjacency<V>::BasicAdjacency(const FlatRows& rows) {
  // Boost reads the arcs once, in order, so they need not exist all at once.
  Vertex from = none;
  std::uint32_t left = 0;
  std::size_t position = 0;
  const auto arc_at = [&](std::size_t index) {
    for (; position <= index; ++position, --left) {
      while (left == 0) left = rows.sizes[++from];
    }
    return std::pair{from, rows.successors[index]};
  };
  const auto at = [&](std::size_t index) {
    return boost::make_transform_iterator(boost::counting_iterator<std::size_t>(index), std::cref(arc_at));
  };
  const auto count = static_cast<std::uint32_t>(rows.successors.size());
  rows_.reset(
      new CompressedRows{{boost::edges_are_sorted, at(0), at(count), static_cast<Vertex>(rows.sizes.size()),
                          count}});  // NOLINT(modernize-make-shared)
}

template <typename V>
FlatRows BasicAdjacency<V>::flat() const {
  FlatRows rows;
  rows.successors.reserve(arc_count());
  for (Vertex vertex = 0; vertex < vertex_count(); ++vertex) {
    const std::span<const Vertex> row = row_of(rows_->graph, vertex);
    rows.sizes.push_back(static_cast<std::uint32_t>(row.size()));
    rows.successors.insert(rows.successors.end(), row.begin(), row.end());
  }
  return rows;
}

template <typename V>
std::uint32_t BasicAdjacency<V>::vertex_count() const {
  return boost::num_vertices(rows_->graph);
}

template <typename V>
std::size_t BasicAdjacency<V>::arc_count() const {
  return boost::num_edges(rows_->graph);
}

template <typename V>
typename BasicAdjacency<V>::Row BasicAdjacency<V>::operator[](V vertex) const {
  const std::span<const Vertex> row = row_of(rows_->graph, vertex);
  return {row.data(), row.data() + row.size()};
}

template <typename V>
bool BasicAdjacency<V>::has(BasicArc<V> arc) const {
  return std::ranges::binary_search(row_of(rows_->graph, arc.from), Vertex{arc.to});
}

template <typename V>
std::vector<BasicArc<V>> BasicAdjacency<V>::arcs() const {
  std::vector<BasicArc<V>> all;
  all.reserve(arc_count());
  for (Vertex from = 0; from < vertex_count(); ++from) {
    for (const V to : (*this)[V(from)]) all.push_back({V(from), to});
  }
  return all;
}

template <typename V>
BasicAdjacency<V> BasicAdjacency<V>::reversed() const {
  BasicAdjacency result;
  result.rows_.reset(
      new CompressedRows{compress(vertex_count(), arcs(), {.flip = true})});  // NOLINT(modernize-make-shared)
  return result;
}

template <typename V>
BasicAdjacency<V> BasicAdjacency<V>::without(std::vector<BasicArc<V>> cuts) const {
  if (cuts.empty()) return *this;
  std::sort(cuts.begin(), cuts.end());
  const std::vector<BasicArc<V>> all = arcs();
  std::vector<BasicArc<V>> kept;
  kept.reserve(all.size());
  std::set_difference(all.begin(), all.end(), cuts.begin(), cuts.end(), std::back_inserter(kept));
  return {vertex_count(), std::move(kept)};
}

template <typename V>
Components<V> BasicAdjacency<V>::strong_components() const {
  Components<V> components{0, ById<V, std::uint32_t>(vertex_count())};
  std::vector<boost::default_color_type> colors(vertex_count());
  components.count = boost::strong_components(rows_->graph, as_property(components.of),
                                              boost::color_map(as_property(colors)));
  return components;
}

template <typename V>
Search<V> BasicAdjacency<V>::search(std::span<const V> starts, const Flags& passes) const {
  Search<V> found{{}, ById<V, V>(vertex_count(), none)};
  for (const V start : starts) found.parent[start] = start;
  const boost::filtered_graph<Csr, LeavesPassingVertex> passing(rows_->graph, {&passes});
  std::vector<boost::default_color_type> colors(vertex_count(), boost::white_color);
  boost::queue<Vertex> queue;
  boost::breadth_first_visit(passing, starts.begin(), starts.end(), queue, SearchRecorder<V>{{}, &found},
                             as_property(colors));
  return found;
}

template class BasicAdjacency<Vertex>;
template class BasicAdjacency<NodeId>;
template class BasicAdjacency<UnitId>;
template class BasicAdjacency<FileId>;

}  // namespace ripple
