#include "analyzer/loaders/load_graph.hpp"

#include <fmt/format.h>

#include <atomic>
#include <filesystem>

#include "analyzer/limits.hpp"
#include "analyzer/loaders/builds/build_folder.hpp"
#include "analyzer/loaders/builds/typescript.hpp"
#include "analyzer/loaders/digest.hpp"
#include "analyzer/loaders/dot_input.hpp"
#include "analyzer/loaders/files.hpp"
#include "analyzer/loaders/graph_cache.hpp"
#include "analyzer/parallel.hpp"
#include "analyzer/text.hpp"

namespace ripple {
namespace {

Graph finished(GraphBuilder builder, const std::string& source) {
  Graph graph = std::move(builder).build();
  if (graph.node_count() > node_limit.most) throw node_limit.exceeded({source});
  if (graph.dependents().arc_count() > edge_limit.most) throw edge_limit.exceeded({source});
  return graph;
}

Graph noted(Graph graph, const char* decision) {
  trace_event([&] {
    return TraceFields{
        {"decision", decision}, {"nodes", graph.node_count()}, {"edges", graph.dependents().arc_count()}};
  });
  return graph;
}

// An entry is stored under the digest of the very bytes that were parsed, whatever happens to the file
// meanwhile.
template <typename Digest, typename Parse>
Graph reuse_or_parse(const LoadOptions& options, std::size_t size, Digest digest_input, Parse parse) {
  const GraphCache cache(options);
  if (!cache.takes(size)) return noted(parse(), "parsed");
  const std::string digest = digest_input();
  if (std::optional<Graph> kept = cache.find(digest)) return noted(*kept, "reused");
  Graph graph = parse();
  cache.store(digest, graph);
  return noted(std::move(graph), "parsed");
}

Graph load_dot_folder(const std::string& folder, const LoadOptions& options) {
  const std::vector<std::string> files = files_below(folder, {".dot", ".gv"});
  if (files.empty()) {
    throw Error("this folder has no .dot or .gv files, .ninja_deps or depfiles",
                "Give a folder of DOT files, or a build folder after a build with ninja or with -MD.",
                {folder});
  }
  std::vector<std::string> contents(files.size());
  std::atomic<std::size_t> size = 0;
  parallel_for(files.size(), options.processes, [&](std::size_t index) {
    contents[index] = read_bytes(files[index]);
    if ((size += contents[index].size()) > input_limit.most) throw input_limit.exceeded({folder});
  });
  const auto digest_all = [&] {
    std::string digests = "folder ";
    for (const std::string& content : contents) digests += digest_of(content);
    return digest_of(digests);
  };
  return reuse_or_parse(options, size, digest_all, [&] {
    DotInput input(options);
    input.add_files(files, std::move(contents));
    GraphBuilder builder(options.root);
    std::move(input).translate(builder);
    return finished(std::move(builder), folder);
  });
}

Graph load_file(const std::string& path, const LoadOptions& options) {
  const GraphCache cache(options);
  std::error_code not_regular;
  if (path != "-" && cache.takes(std::filesystem::file_size(path, not_regular)) && !not_regular) {
    const std::optional<std::string> digest = digest_of_file(path, options.processes);
    if (std::optional<Graph> kept = digest ? cache.find(*digest) : std::nullopt)
      return noted(*kept, "reused");
  }
  std::string bytes = read_bytes(path);
  return reuse_or_parse(
      options, bytes.size(), [&] { return digest_of(bytes); },
      [&] { return load_text(decode_text(std::move(bytes), path), display_name(path), options); });
}

}  // namespace

Graph load_text(std::string_view text, const std::string& source, const LoadOptions& options) {
  GraphBuilder builder(options.root);
  if (trimmed(text).starts_with('{')) {
    read_typescript_build_info(text, source, options.home, builder);
  } else if (trimmed(text).starts_with('[') && contains(text, "\"directory\"")) {
    throw Error("this is a compilation database, not a graph",
                fmt::format("Make a graph from it: ripple extract includes {}", source), {source, 1});
  } else {
    DotInput input(options);
    input.add(text, source);
    std::move(input).translate(builder);
  }
  return finished(std::move(builder), source);
}

LoadOptions located_at(const std::string& path, LoadOptions options) {
  if (path == "-" || !options.home.empty() || path.starts_with("/dev/")) return options;
  options.home = std::filesystem::weakly_canonical(std::filesystem::absolute(path).parent_path());
  options.home_is_build_folder = is_there(options.home + "/build.ninja");
  return options;
}

Graph load_graph(const std::string& path, const LoadOptions& options, Caller caller) {
  const Span span("load_graph", caller, [&] { return TraceFields{{"input", path}}; });
  std::error_code ignored;
  if (!std::filesystem::is_directory(path, ignored)) return load_file(path, located_at(path, options));
  // What a build folder says depends on the disk as well, so it is never cached.
  GraphBuilder builder(options.root);
  if (options.dialect || !read_build_folder(path, builder, options.processes))
    return load_dot_folder(path, options);
  return noted(finished(std::move(builder), path), "parsed");
}

}  // namespace ripple
