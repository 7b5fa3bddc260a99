#include "analyzer/algorithms/min_cut.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/push_relabel_max_flow.hpp>
#include <numeric>

namespace ripple {

Flags source_side_of_min_cut(Vertex vertex_count, std::span<const Channel> channels, Vertex source,
                             Vertex sink) {
  using Network = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                     boost::no_property, Vertex, std::uint32_t>;
  using Edge = Network::edge_descriptor;

  // The flow runs backwards, from the sink. Push-relabel first fills every channel out of its source, and
  // must bring back all that does not fit; in Ripple's networks, the sink has far fewer.
  //
  // Each channel is two edges, one of them for flow that is sent back. They are laid out in rows here, so
  // that each knows the index of its twin.
  std::vector<std::uint32_t> next_in_row(vertex_count + 1);
  for (const Channel& channel : channels) {
    ++next_in_row[channel.arc.from + 1];
    ++next_in_row[channel.arc.to + 1];
  }
  std::partial_sum(next_in_row.begin(), next_in_row.end(), next_in_row.begin());
  std::vector<std::pair<Vertex, Vertex>> ends(2 * channels.size());
  std::vector<std::int64_t> capacities(ends.size());
  std::vector<Edge> twins(ends.size());
  for (const auto& [arc, capacity] : channels) {
    const Edge forward(arc.from, next_in_row[arc.from]++);
    const Edge backward(arc.to, next_in_row[arc.to]++);
    ends[forward.idx] = {arc.from, arc.to};
    ends[backward.idx] = {arc.to, arc.from};
    capacities[backward.idx] = capacity;
    twins[forward.idx] = backward;
    twins[backward.idx] = forward;
  }

  Network network(boost::edges_are_sorted, ends.begin(), ends.end(), vertex_count);
  std::vector<std::int64_t> room(ends.size());
  const auto by_edge = [&](auto& values) {
    return boost::make_iterator_property_map(values.begin(), get(boost::edge_index, network));
  };
  boost::push_relabel_max_flow(network, sink, source, by_edge(capacities), by_edge(room), by_edge(twins),
                               get(boost::vertex_index, network));

  std::vector<Arc> open;
  for (std::size_t edge = 0; edge < ends.size(); ++edge) {
    if (room[edge] > 0) open.push_back({ends[edge].second, ends[edge].first});
  }
  Flags side(vertex_count);
  for (const Vertex vertex :
       Adjacency(vertex_count, std::move(open)).search({&source, 1}, Flags(vertex_count, 1)).order)
    side[vertex] = 1;
  return side;
}

}  // namespace ripple
