// The flow runs backwards, from the sink. Push-relabel first fills every channel out of its source, and must
// bring back all that does not fit; in Ripple's networks, the sink has far fewer.
#include "analyzer/algorithms/min_cut.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/push_relabel_max_flow.hpp>
#include <boost/range/iterator_range_core.hpp>
#include <numeric>

namespace ripple {

// Each channel is two edges, one of them for flow that is sent back.
struct CutNetwork::Edges {
  using Network = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                     boost::no_property, Vertex, std::uint32_t>;
  Network network;
  std::vector<Network::edge_descriptor> twins;
  std::vector<std::int64_t> capacities;
  std::vector<std::int64_t> room;
};

CutNetwork::CutNetwork(Vertex vertex_count, std::span<const Channel> channels, Vertex sink)
    : edges_(std::make_unique<Edges>()), source_(vertex_count), sink_(sink) {
  const auto each_channel = [&](auto take) {
    for (const Channel& channel : channels) take(channel);
    for (Vertex vertex = 0; vertex < source_; ++vertex) take(Channel{{source_, vertex}, 0});
  };
  // The rows are laid out here, so that each edge knows the index of its twin.
  std::vector<std::uint32_t> next_in_row(source_ + 2);
  each_channel([&](const Channel& channel) {
    ++next_in_row[channel.arc.from + 1];
    ++next_in_row[channel.arc.to + 1];
  });
  std::partial_sum(next_in_row.begin(), next_in_row.end(), next_in_row.begin());
  Edges& edges = *edges_;
  edges.network.m_forward.m_rowstart = next_in_row;
  edges.network.m_forward.m_column.resize(next_in_row.back());
  edges.twins.resize(next_in_row.back());
  edges.capacities.resize(next_in_row.back());
  edges.room.resize(next_in_row.back());
  each_channel([&](const Channel& channel) {
    const auto [from, to] = channel.arc;
    const std::uint32_t forward = next_in_row[from]++;
    const std::uint32_t backward = next_in_row[to]++;
    edges.network.m_forward.m_column[forward] = to;
    edges.network.m_forward.m_column[backward] = from;
    edges.twins[forward] = {to, backward};
    edges.twins[backward] = {from, forward};
    edges.capacities[backward] = channel.capacity;
  });
}

CutNetwork::~CutNetwork() = default;

Flags CutNetwork::source_side(std::span<const std::int64_t> supplies) {
  Edges& edges = *edges_;
  const auto edges_from = [&](Vertex vertex) {
    return boost::make_iterator_range(out_edges(vertex, edges.network));
  };
  for (const auto edge : edges_from(source_)) {
    const Vertex vertex = target(edge, edges.network);
    edges.capacities[edges.twins[edge.idx].idx] = vertex == sink_ ? 0 : supplies[vertex];
  }
  const auto by_edge = [&](auto& values) {
    return boost::make_iterator_property_map(values.begin(), get(boost::edge_index, edges.network));
  };
  boost::push_relabel_max_flow(edges.network, sink_, source_, by_edge(edges.capacities), by_edge(edges.room),
                               by_edge(edges.twins), get(boost::vertex_index, edges.network));

  // These could still send something to the source.
  Flags side(source_ + 1);
  side[source_] = 1;
  for (std::vector<Vertex> open{source_}; !open.empty();) {
    const Vertex vertex = open.back();
    open.pop_back();
    for (const auto edge : edges_from(vertex)) {
      const auto twin = edges.twins[edge.idx];
      if (edges.room[twin.idx] > 0 && !std::exchange(side[twin.src], 1)) open.push_back(twin.src);
    }
  }
  side.pop_back();
  return side;
}

}  // namespace ripple
