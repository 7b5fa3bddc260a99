#include "src/workspace/workspace.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/load_graph.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/text.hpp"
#include "src/cli/config_file.hpp"
#include "src/cli/progress.hpp"
#include "src/cli/terminal.hpp"
#include "src/system/environment.hpp"
#include "src/workspace/project_root.hpp"

namespace ripple {

namespace fs = std::filesystem;

Workspace::Workspace(Settings flags) : settings_(std::move(flags)), working_folder_(fs::current_path()) {
  const std::string folder =
      settings_.root ? joined_path(working_folder_, *settings_.root) : nearest_root(working_folder_);
  // It need not exist: a graph from another machine may have absolute names.
  if (is_there(folder) && !is_folder(folder))
    throw Error("the root must be a folder", "Give the project's folder to --root.", {folder});
  root_ = root_at(folder, working_folder_);
  const fs::path config = (fs::path(folder) / config_file_name).lexically_proximate(working_folder_);
  root_was_chosen_ = settings_.root || is_there(config);
  if (settings_.config || is_there(config)) apply_config_file(settings_.config.value_or(config), settings_);
}

std::string Workspace::graph_path() const {
  if (settings_.graph) return *settings_.graph;
  for (const std::string& path : {std::string(default_graph_name), root_.absolute(default_graph_name)}) {
    if (is_there(path)) return path;
  }
  const std::string problem = "no graph was named, and there is no dependencies.dot here";
  for (const char* usual : {"build", "tsconfig.tsbuildinfo"}) {
    if (is_there(usual))
      throw Error(problem,
                  fmt::format("Name one, such as {0}, or set graph = \"{0}\" in ripple.toml.", usual));
  }
  throw Error(problem, "Name a graph, or set `graph` in ripple.toml.");
}

Question Workspace::question() const {
  return {chosen<Mode>(settings_.mode).value_or(Mode::file),
          chosen<EditScope>(settings_.edit).value_or(EditScope::any)};
}

Question Workspace::question_suited_to(const Graph& graph) const {
  const bool has_functions = std::ranges::count(graph.tables().nodes, Kind::function, &StoredNode::kind) > 0;
  return !settings_.mode && has_functions ? Question{Mode::signature, question().edit} : question();
}

LoadOptions Workspace::load_options() const {
  LoadOptions options{root_, chosen<EdgeMeaning>(settings_.edges), chosen<NameSource>(settings_.names),
                      settings_.dialect};
  options.processes = thread_count(settings_.jobs.value_or(0));
  if (!settings_.no_cache && !cache_folder().empty()) options.cache_folder = cache_folder() / "graphs";
  if (const auto megabytes = parse_number<std::uint32_t>(environment("RIPPLE_CACHE_MB")))
    options.cache_bytes = std::uint64_t{*megabytes} << 20U;
  return options;
}

Graph Workspace::load_current(bool notices_edits) const {
  const Progress progress("Reading " + display_name(graph_path()));
  LoadOptions options = load_options();
  options.notices_edits = notices_edits;
  Graph graph = load_graph(graph_path(), options);
  const bool is_default_project = !root_was_chosen_ && !settings_.all && settings_.project.empty();
  const bool is_dot = !graph.provenance().edges.empty();
  if (is_default_project && !is_dot) refuse_partial_root(graph, located_at(graph_path(), {}).home, root_);
  if (!graph.provenance().caveat.empty()) print_note(graph.provenance().caveat);
  return graph;
}

Graph Workspace::load_base(const BaseSettings& base) const {
  LoadOptions options = load_options();
  if (base.root) {
    options.root = root_at(joined_path(working_folder_, *base.root), working_folder_);
  } else {
    options = located_at(graph_path(), options);  // A copy that was put aside still has GRAPH's names.
  }
  const Progress progress("Reading " + display_name(*base.graph));
  return load_graph(*base.graph, options);
}

Project Workspace::project_of(Graph graph) const {
  Selection selection = select_files(graph, {settings_.project, settings_.exclude, settings_.all,
                                             chosen<CountScope>(settings_.count).value_or(CountScope::all)});
  for (const std::string& pattern : selection.unmatched_patterns) {
    print_note(fmt::format("the pattern {} matches no file in the graph", pattern));
  }
  return {std::move(graph), std::move(selection), {settings_.jobs.value_or(0)}};
}

std::string Workspace::output_path(const Text& output) const {
  std::error_code ignored;
  if (output && fs::equivalent(*output, graph_path(), ignored))
    throw Error("this is the graph that is being read", "Give -o another name.", {*output});
  return output.value_or("-");
}

}  // namespace ripple
