// cgraph keeps nodes, edges and strings in search trees, which are slow and large when they hold a whole
// graph. So it gets a few kilobytes of statements at a time, each piece as a graph of its own. Only the top
// level's defaults carry over between pieces, so once the last of those is set, other processes can take
// runs of pieces.
#include "analyzer/loaders/dot/dot_parser.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/loaders/dot/parser/cgraph_reader.hpp"
#include "analyzer/loaders/dot/parser/dot_outline.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/io/processes.hpp"
#include "analyzer/support/limits.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

DotGraph parse_graph(LineFeed& lines, const DotOutline& outline, const std::string& source,
                     DotSplitting splitting) {
  DotGraph graph{source};
  CgraphReader reader(lines, graph);
  const std::vector<std::size_t>& cuts = outline.cuts;
  const std::size_t pieces = cuts.size() - 1;
  const auto parse_pieces = [&](std::size_t first, std::size_t last) {
    for (std::size_t index = first; index < last; ++index) {
      lines.start_piece(cuts[index], cuts[index + 1], index == 0, index + 1 == pieces);
      reader.read_piece(outline.has_keys);
    }
  };

  const auto head = std::max<std::size_t>(
      1, static_cast<std::size_t>(std::ranges::upper_bound(cuts, outline.last_setting) - cuts.begin()));
  const std::size_t runs =
      std::clamp<std::size_t>((pieces - head) / splitting.least_pieces_per_process, 1, splitting.processes);
  const auto start_of = [&](std::size_t run) { return head + (pieces - head) * run / runs; };
  parse_pieces(0, head);
  const auto parse_run = [&](std::size_t run) { parse_pieces(start_of(run), start_of(run + 1)); };
  const auto parse_apart = [&](std::size_t run) {
    graph = {source, graph.name};
    parse_run(run);
    std::string bytes;
    graph.pack_into(bytes);
    return bytes;
  };
  run_in_processes(runs, parse_run, parse_apart, [&](std::string_view part) {
    graph.append_packed(part);
    if (graph.nodes.size() > node_limit.most) throw node_limit.exceeded(graph.location_of(node_limit.most));
  });
  if (outline.merges_edges) graph.merge_repeated_edges();
  return graph;
}

// `lib:foo` is the node lib with the port foo, which only a record or an HTML table can have.
void check_ports(const DotGraph& graph, const DotOutline& outline, std::string_view text) {
  if (outline.ports.empty()) return;
  const DotAttributes::Column shapes = graph.node_attributes["shape"];
  const DotAttributes::Column labels = graph.node_attributes["label"];
  const std::vector<int> has_ports = graph.map_nodes([&](std::uint32_t node) -> int {
    return shapes[node].ends_with("record") ? contains(labels[node], "<")
                                            : contains(lowercase(labels[node]), " port");
  });
  for (const auto& [name, port] : outline.ports) {
    const std::optional<TextId> node = graph.nodes.find(name);
    if (node && has_ports[*node] != 0) continue;
    throw Error(fmt::format("DOT reads {0}:{1} as the node {0}, with a port", name, port),
                fmt::format("Put the name in double quotes: \"{}:{}\".", name, port),
                {graph.source, line_at(text, static_cast<std::size_t>(name.data() - text.data()))});
  }
}

// cgraph passes bytes through whatever the charset.
void apply_charset(DotGraph& graph) {
  if (is_one_of(lowercase(graph.attribute("charset")), "latin1 latin-1 l1 iso-8859-1 iso8859-1"))
    graph.recode([&](std::string_view text) { return transcode(text, "ISO-8859-1", "UTF-8", graph.source); });
}

}  // namespace

std::vector<DotGraph> parse_dot(std::string_view text, const std::string& source, DotSplitting splitting,
                                Caller caller) {
  const Span span("parse_dot", caller, [&] {
    return TraceFields{{"input", source}, {"bytes", text.size()}};
  });
  constexpr std::size_t preamble_size = 400;
  std::vector<DotGraph> graphs;
  LineFeed lines(text);
  for (const DotOutline& outline : outline_dot(text, source, splitting.piece_size)) {
    DotGraph& graph = graphs.emplace_back(parse_graph(lines, outline, source, splitting));
    check_ports(graph, outline, text);
    apply_charset(graph);
    graph.preamble = text.substr(0, outline.cuts.back()).substr(outline.start, preamble_size);
    std::erase_if(graph.preamble, [](char c) { return c == ' ' || c == '\t' || c == '\n'; });
  }
  return graphs;
}

bool starts_like_dot(std::string_view start) {
  for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    if (start.starts_with(mark)) start.remove_prefix(mark.size());
  }
  return starts_with_graph(replaced(start, "\r", "\n"));
}

}  // namespace ripple
