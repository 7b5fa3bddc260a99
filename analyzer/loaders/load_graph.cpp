#include "analyzer/loaders/load_graph.hpp"

#include <strings.h>

#include <filesystem>

#include "analyzer/limits.hpp"
#include "analyzer/loaders/dialects/plain.hpp"
#include "analyzer/loaders/dot/dot_parser.hpp"
#include "analyzer/loaders/files.hpp"

namespace ripple {
namespace {

bool declares_latin1(const DotGraph& dot) {
  const std::string charset(dot.attribute("charset"));
  return std::ranges::any_of(std::array{"latin1", "latin-1", "l1", "iso-8859-1", "iso8859-1"},
                             [&](const char* name) { return strcasecmp(charset.c_str(), name) == 0; });
}

// cgraph passes bytes through whatever the charset, so Latin-1 is converted and parsed again.
void append_graphs(std::string_view text, const std::string& source, std::vector<DotGraph>& graphs) {
  std::vector<DotGraph> parsed = parse_dot(text, source);
  if (declares_latin1(parsed.front()))
    parsed = parse_dot(transcode(text, "ISO-8859-1", "UTF-8", source), source);
  std::ranges::move(parsed, std::back_inserter(graphs));
}

Graph translate(std::vector<DotGraph> graphs, const std::string& source, const LoadOptions& options) {
  GraphBuilder builder(options.root);
  translate_plain(graphs, options, builder);
  graphs.clear();
  Graph graph = std::move(builder).build();
  if (graph.node_count() > node_limit.most) throw node_limit.exceeded({source});
  if (graph.dependents().arc_count() > edge_limit.most) throw edge_limit.exceeded({source});
  return graph;
}

}  // namespace

Graph load_dot(std::string_view text, const std::string& source, const LoadOptions& options) {
  std::vector<DotGraph> graphs;
  append_graphs(text, source, graphs);
  return translate(std::move(graphs), source, options);
}

Graph load_graph(const std::string& path, const LoadOptions& options) {
  std::error_code ignored;
  const std::vector<std::string> files =
      std::filesystem::is_directory(path, ignored) ? files_below(path, {".dot", ".gv"}) : std::vector{path};
  if (files.empty())
    throw Error("this folder has no .dot or .gv files", "Give a DOT file, or a folder of them.", {path});
  std::vector<DotGraph> graphs;
  for (const std::string& file : files) append_graphs(read_text(file), display_name(file), graphs);
  return translate(std::move(graphs), display_name(path), options);
}

}  // namespace ripple
