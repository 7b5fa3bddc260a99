#include "analyzer/loaders/cached_loading.hpp"

#include <atomic>
#include <filesystem>

#include "analyzer/loaders/io/digest.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/saved/graph_cache.hpp"
#include "analyzer/support/limits.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {
namespace {

template <typename Digest, typename Parse>
Graph reuse_or_parse(const LoadOptions& options, std::size_t size, Digest digest_input, Parse parse) {
  const GraphCache cache(options);
  if (!cache.takes(size)) return traced(parse(), "parsed");
  const std::string digest = digest_input();
  if (std::optional<Graph> kept = cache.find(digest)) return traced(*kept, "reused");
  Graph graph = parse();
  cache.store(digest, graph);
  return traced(std::move(graph), "parsed");
}

}  // namespace

Graph traced(Graph graph, const char* decision) {
  trace_event([&] {
    return TraceFields{
        {"decision", decision}, {"nodes", graph.node_count()}, {"edges", graph.dependents().arc_count()}};
  });
  return graph;
}

Graph load_file_cached(const std::string& path, const LoadOptions& options,
                       const std::function<Graph(std::string)>& parse) {
  const GraphCache cache(options);
  std::error_code not_regular;
  if (path != "-" && cache.takes(std::filesystem::file_size(path, not_regular)) && !not_regular) {
    const std::optional<std::string> digest = digest_of_file(path, options.processes);
    if (std::optional<Graph> kept = digest ? cache.find(*digest) : std::nullopt)
      return traced(*kept, "reused");
  }
  std::string bytes = read_bytes(path);
  return reuse_or_parse(
      options, bytes.size(), [&] { return digest_of(bytes); }, [&] { return parse(std::move(bytes)); });
}

Graph load_files_cached(const std::string& folder, const std::vector<std::string>& files,
                        const LoadOptions& options,
                        const std::function<Graph(std::vector<std::string>)>& parse) {
  std::vector<std::string> contents(files.size());
  std::atomic<std::size_t> size = 0;
  parallel_for(files.size(), options.processes, [&](std::size_t index) {
    contents[index] = read_bytes(files[index]);
    if ((size += contents[index].size()) > input_limit.most) throw input_limit.exceeded({folder});
  });
  const auto digest_all = [&] {
    std::string digests = "folder ";
    for (std::size_t index = 0; index < files.size(); ++index)
      digests.append(files[index], folder.size()).append(digest_of(contents[index]));
    return digest_of(digests);
  };
  return reuse_or_parse(options, size, digest_all, [&] { return parse(std::move(contents)); });
}

}  // namespace ripple
