#include "analyzer/algorithms/adjacency.hpp"

#include <algorithm>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <numeric>

namespace ripple {
namespace {

using Csr = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                               boost::no_property, Vertex, std::uint32_t>;

// A stable counting sort. `each_arc` is called twice, and gives each arc to its argument.
FlatRows sorted_into_rows(Vertex vertex_count, const auto& each_arc) {
  FlatRows rows{std::vector<std::uint32_t>(std::size_t{vertex_count} + 2), {}};
  each_arc([&](Vertex from, Vertex /*to*/) { ++rows.starts[from + 2]; });
  std::partial_sum(rows.starts.begin(), rows.starts.end(), rows.starts.begin());
  rows.successors.resize(rows.starts.back());
  each_arc([&](Vertex from, Vertex to) { rows.successors[rows.starts[from + 1]++] = to; });
  rows.starts.pop_back();
  return rows;
}

// The result's rows ascend, even if these do not.
FlatRows turned_around(const std::vector<std::uint32_t>& starts, const std::vector<Vertex>& successors) {
  const auto count = static_cast<Vertex>(starts.size() - 1);
  return sorted_into_rows(count, [&](auto take) {
    for (Vertex from = 0; from < count; ++from) {
      for (std::uint32_t index = starts[from]; index < starts[from + 1]; ++index)
        take(successors[index], from);
    }
  });
}

template <typename V>
FlatRows rows_of(Vertex vertex_count, std::vector<BasicArc<V>> arcs) {
  const bool is_sorted = std::is_sorted(arcs.begin(), arcs.end());
  FlatRows rows = sorted_into_rows(vertex_count, [&](auto take) {
    for (const auto [from, to] : arcs) is_sorted ? take(from, to) : take(to, from);
  });
  arcs = std::vector<BasicArc<V>>();
  if (!is_sorted) rows = turned_around(rows.starts, rows.successors);
  std::uint32_t kept = 0;
  for (Vertex from = 0, index = 0; from < vertex_count; ++from) {
    for (Vertex last = none; index < rows.starts[from + 1]; ++index) {
      const Vertex to = rows.successors[index];
      if (std::exchange(last, to) != to && to != from) rows.successors[kept++] = to;
    }
    rows.starts[from + 1] = kept;
  }
  rows.successors.resize(kept);
  rows.successors.shrink_to_fit();
  return rows;
}

std::span<const Vertex> row_of(const Csr& graph, Vertex vertex) {
  const Vertex* const successors = graph.m_forward.m_column.data();
  return {successors + graph.m_forward.m_rowstart[vertex],
          successors + graph.m_forward.m_rowstart[vertex + 1]};
}

// The queue of a search is its result too. It leaves out the vertices that do not pass when their turn comes.
template <typename V>
class SearchQueue {
 public:
  SearchQueue(const Csr& graph, const Flags& passes, std::vector<V>& order)
      : graph_(graph), passes_(passes), order_(order) {}

  void push(Vertex vertex) { order_.push_back(V(vertex)); }
  [[nodiscard]] Vertex top() const { return order_[next_]; }
  void pop() {
    if (++next_ + 8 < order_.size()) __builtin_prefetch(row_of(graph_, order_[next_ + 8]).data());
  }
  [[nodiscard]] bool empty() {
    while (next_ < order_.size() && passes_[top()] == 0) ++next_;
    return next_ == order_.size();
  }

 private:
  const Csr& graph_;
  const Flags& passes_;
  std::vector<V>& order_;
  std::size_t next_ = 0;
};

template <typename V>
struct ParentRecorder : boost::default_bfs_visitor {
  ById<V, V>* parent;

  void tree_edge(Csr::edge_descriptor edge, const Csr& graph) const {
    (*parent)[V(target(edge, graph))] = V(edge.src);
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
BasicAdjacency<V>::BasicAdjacency(std::uint32_t vertex_count, std::vector<BasicArc<V>> arcs)
    : BasicAdjacency(rows_of(vertex_count, std::move(arcs))) {}

// Boost's graph keeps just these two lists, but has no constructor that takes them.
template <typename V>
BasicAdjacency<V>::BasicAdjacency(FlatRows rows) {
  const auto made = std::make_shared<CompressedRows>();
  made->graph.m_forward.m_rowstart = std::move(rows.starts);
  made->graph.m_forward.m_column = std::move(rows.successors);
  rows_ = made;
}

template <typename V>
FlatRows BasicAdjacency<V>::flat() const {
  return {rows_->graph.m_forward.m_rowstart, rows_->graph.m_forward.m_column};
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
  return BasicAdjacency(turned_around(rows_->graph.m_forward.m_rowstart, rows_->graph.m_forward.m_column));
}

template <typename V>
BasicAdjacency<V> BasicAdjacency<V>::without(std::vector<BasicArc<V>> cuts) const {
  if (cuts.empty()) return *this;
  std::sort(cuts.begin(), cuts.end());
  FlatRows rows;
  rows.starts.reserve(vertex_count() + 1);
  rows.successors.reserve(arc_count());
  auto cut = cuts.begin();
  for (Vertex from = 0; from < vertex_count(); ++from) {
    const std::span<const Vertex> row = row_of(rows_->graph, from);
    rows.successors.insert(rows.successors.end(), row.begin(), row.end());
    for (; cut != cuts.end() && cut->from == from; ++cut) {
      const auto found = std::lower_bound(rows.successors.begin() + rows.starts.back(), rows.successors.end(),
                                          Vertex{cut->to});
      if (found != rows.successors.end() && *found == cut->to) rows.successors.erase(found);
    }
    rows.end_row();
  }
  return BasicAdjacency(std::move(rows));
}

template <typename V>
Components<V> BasicAdjacency<V>::strong_components() const {
  Components<V> components{0, ById<V, std::uint32_t>(vertex_count())};
  std::vector<std::uint8_t> colors(vertex_count());
  components.count = boost::strong_components(rows_->graph, as_property(components.of),
                                              boost::color_map(as_property(colors)));
  return components;
}

template <typename V>
Search<V> BasicAdjacency<V>::search(std::span<const V> starts, const Flags& passes) const {
  Search<V> found{{}, ById<V, V>(vertex_count(), none)};
  for (const V start : starts) found.parent[start] = start;
  std::vector<std::uint8_t> colors(vertex_count(), boost::white_color);
  SearchQueue<V> queue(rows_->graph, passes, found.order);
  boost::breadth_first_visit(rows_->graph, starts.begin(), starts.end(), queue,
                             ParentRecorder<V>{{}, &found.parent}, as_property(colors));
  return found;
}

template class BasicAdjacency<Vertex>;
template class BasicAdjacency<NodeId>;
template class BasicAdjacency<UnitId>;
template class BasicAdjacency<FileId>;

}  // namespace ripple
