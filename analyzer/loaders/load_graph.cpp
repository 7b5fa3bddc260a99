#include "analyzer/loaders/load_graph.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "analyzer/limits.hpp"
#include "analyzer/loaders/builds/build_folder.hpp"
#include "analyzer/loaders/builds/typescript.hpp"
#include "analyzer/loaders/dot_input.hpp"
#include "analyzer/loaders/files.hpp"
#include "analyzer/text.hpp"

namespace ripple {
namespace {

Graph finished(GraphBuilder builder, const std::string& source) {
  Graph graph = std::move(builder).build();
  if (graph.node_count() > node_limit.most) throw node_limit.exceeded({source});
  if (graph.dependents().arc_count() > edge_limit.most) throw edge_limit.exceeded({source});
  return graph;
}

Graph load_folder(const std::string& folder, const LoadOptions& options) {
  GraphBuilder builder(options.root);
  if (options.dialect || !read_build_folder(folder, builder)) {
    const std::vector<std::string> files = files_below(folder, {".dot", ".gv"});
    if (files.empty()) {
      throw Error("this folder has no .dot or .gv files, .ninja_deps or depfiles",
                  "Give a folder of DOT files, or a build folder after a build with ninja or with -MD.",
                  {folder});
    }
    DotInput input(options);
    for (const std::string& file : files) input.add(read_text(file), file);
    std::move(input).translate(builder);
  }
  return finished(std::move(builder), folder);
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

Graph load_graph(const std::string& path, const LoadOptions& options) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) return load_folder(path, options);
  return load_text(read_text(path), display_name(path), located_at(path, options));
}

}  // namespace ripple
