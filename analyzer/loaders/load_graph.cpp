#include "analyzer/loaders/load_graph.hpp"

#include <fmt/format.h>

#include <atomic>
#include <filesystem>

#include "analyzer/loaders/dot/dot_input.hpp"
#include "analyzer/loaders/ecosystems/cxx/build_folder.hpp"
#include "analyzer/loaders/ecosystems/typescript/project_linker.hpp"
#include "analyzer/loaders/io/digest.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/saved/graph_cache.hpp"
#include "analyzer/support/limits.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

constexpr std::string_view lone_project =
    "this is one TypeScript project; with project references, give the folder that holds them all";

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

// `add` gets the bytes of the files, and a builder.
template <typename Add>
Graph load_files(const std::string& folder, const std::vector<std::string>& files, const LoadOptions& options,
                 Add add) {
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
  return reuse_or_parse(options, size, digest_all, [&] {
    GraphBuilder builder(options.root);
    add(std::move(contents), builder);
    return finished(std::move(builder), folder);
  });
}

Graph load_dot_files(const std::string& folder, const std::vector<std::string>& files,
                     const LoadOptions& options) {
  return load_files(folder, files, options, [&](std::vector<std::string> contents, GraphBuilder& builder) {
    DotInput input(options);
    input.add_files(files, std::move(contents));
    std::move(input).translate(builder);
  });
}

Graph load_build_infos(const std::string& folder, const std::vector<std::string>& files,
                       const LoadOptions& options) {
  return load_files(folder, files, options, [&](std::vector<std::string> contents, GraphBuilder& builder) {
    std::vector<BuildInfo> projects(files.size());
    parallel_for(files.size(), options.processes, [&](std::size_t index) {
      const std::string home =
          normal_path(fmt::format("{}/{}/..", options.home, files[index].substr(folder.size())));
      projects[index] = parse_build_info(decode_text(std::move(contents[index]), files[index]), files[index],
                                         home, options.root);
    });
    add_typescript_projects(projects, builder);
    if (projects.size() == 1 && projects.front().has_neighbours && !is_there(options.home + "/.git"))
      builder.provenance().caveat = lone_project;
  });
}

// A folder can hold several kinds of input. What a build wrote comes before DOT, unless a dialect is given.
Graph load_folder(const std::string& folder, const LoadOptions& options) {
  const bool is_build = !options.dialect && is_configured_build(folder);
  std::vector<std::string_view> endings = depfile_endings;
  endings.insert(endings.end(), {".tsbuildinfo", ".dot", ".gv"});
  std::vector<std::string> depfiles;
  std::vector<std::string> build_infos;
  std::vector<std::string> dot_files;
  for (std::string& path : is_build ? std::vector<std::string>() : files_below(folder, endings)) {
    if (path.ends_with(".dot") || path.ends_with(".gv")) {
      dot_files.push_back(std::move(path));
    } else if (!options.dialect) {
      (path.ends_with(".tsbuildinfo") ? build_infos : depfiles).push_back(std::move(path));
    }
  }

  // What a build folder says depends on the disk as well, so it is never cached.
  GraphBuilder builder(options.root);
  if ((is_build || !depfiles.empty()) &&
      read_build_folder(folder, is_build ? std::nullopt : std::optional(std::move(depfiles)), options,
                        builder))
    return noted(finished(std::move(builder), folder), "parsed");
  if (is_build)
    throw Error("nothing has been compiled in this build folder, so it records no dependencies",
                "Build it first.", {folder});
  if (!build_infos.empty()) return load_build_infos(folder, build_infos, options);
  if (!dot_files.empty()) return load_dot_files(folder, dot_files, options);
  throw Error("this folder has no .dot or .gv files, .tsbuildinfo, .ninja_deps or depfiles",
              "Give a folder of DOT files, or build first: with ninja, with -MD, or with tsc --incremental.",
              {folder});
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
    const BuildInfo project = parse_build_info(text, source, options.home, options.root);
    add_typescript_projects({&project, 1}, builder);
    if (project.has_neighbours) builder.provenance().caveat = lone_project;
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
  const std::filesystem::path place = std::filesystem::absolute(path);
  options.home = normal_path(without_links(is_folder(path) ? place : place.parent_path()));
  options.home_is_build_folder = is_there(options.home + "/build.ninja");
  return options;
}

Graph load_graph(const std::string& path, const LoadOptions& options, Caller caller) {
  const Span span("load_graph", caller, [&] { return TraceFields{{"input", path}}; });
  if (is_folder(path)) return load_folder(path, located_at(path, options));
  if (is_one_of(base_name(path), ".ninja_deps .ninja_log build.ninja CMakeCache.txt Makefile"))
    throw Error("this is a file of a build, not a graph", "Give the build folder that holds it.", {path});
  return load_file(path, located_at(path, options));
}

}  // namespace ripple
