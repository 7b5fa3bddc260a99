#include "src/workspace/workspace.hpp"

#include <fmt/format.h>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/load_graph.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/text.hpp"
#include "src/system/environment.hpp"
#include "src/workspace/project_root.hpp"

namespace ripple {

Workspace::Workspace(Settings settings, Feedback feedback)
    : settings_(std::move(settings)), feedback_(std::move(feedback)) {
  const std::string folder = root_folder(settings_.root);
  // It need not exist: a graph from another machine may have absolute names.
  if (is_there(folder) && !is_folder(folder))
    throw Error("the root must be a folder", "Give the project's folder to --root.", {folder});
  root_ = root_at(folder);
  root_was_chosen_ = settings_.root || config_file_in(folder);
}

Text Workspace::find_graph() const {
  if (settings_.graph) return settings_.graph;
  for (const std::string& path : {std::string(default_graph_name), root_.absolute(default_graph_name)}) {
    if (is_there(path)) return path;
  }
  return std::nullopt;
}

std::string Workspace::graph_path() const {
  if (const Text path = find_graph()) return *path;
  throw Error(
      "no graph was named, and there is no dependencies.dot here",
      is_folder("build")
          ? "Name one, such as build, or set graph = \"build\" in ripple.toml."
          : "Name a graph, or the folder that holds a build's records, or set `graph` in ripple.toml.");
}

Question Workspace::question() const {
  return {chosen<Mode>(settings_.mode).value_or(Mode::file),
          chosen<EditScope>(settings_.edit).value_or(EditScope::any)};
}

Question Workspace::question_suited_to(const Graph& graph) const {
  return !settings_.mode && graph.has_any(Kind::function) && !graph.traits().compiles_sources_apart
             ? Question{Mode::signature, question().edit}
             : question();
}

SelectionRules Workspace::selection_rules() const {
  return {entries_of(settings_.project), entries_of(settings_.exclude), settings_.all.value_or(false),
          chosen<CountScope>(settings_.count).value_or(CountScope::all)};
}

Policy Workspace::policy() const {
  const PolicySettings& given = settings_.policy;
  const auto tolerance = [](Tolerance usual, Amount percent, Amount minimum, Amount seconds) {
    return Tolerance{percent.value_or(usual.percent), minimum.value_or(usual.minimum),
                     seconds.value_or(usual.minimum_seconds)};
  };
  Policy policy{
      tolerance(Policy().file_growth, given.file_growth_percent, given.file_growth_min,
                given.file_growth_min_seconds),
      tolerance(Policy().total_growth, given.total_growth_percent, given.total_growth_min,
                given.total_growth_min_seconds),
      tolerance(Policy().text_growth, given.text_growth_percent, given.text_growth_min, std::nullopt),
      {},
      given.max_mean,
      given.max_cycle,
      given.no_new_cycles.value_or(false)};
  for (const std::string& budget : entries_of(given.max_counts)) {
    const std::size_t equals = budget.rfind('=');
    const auto most = parse_number<Weight>(budget.substr(equals + 1));
    if (equals == std::string::npos || most.value_or(0) == 0)
      throw Error(fmt::format("--max-count cannot be \"{}\"", budget),
                  "Give a pattern and a whole number from 1, such as 'src/**=400'.");
    policy.max_counts.push_back({budget.substr(0, equals), *most});
  }
  return policy;
}

LoadOptions Workspace::load_options() const {
  LoadOptions options{root_, chosen<EdgeMeaning>(settings_.edges), chosen<NameSource>(settings_.names),
                      settings_.dialect == "auto" ? std::nullopt : settings_.dialect};
  options.processes = thread_count(settings_.jobs.value_or(0));
  if (settings_.no_cache != true && !cache_folder().empty()) options.cache_folder = cache_folder() / "graphs";
  if (const auto megabytes = parse_number<std::uint32_t>(environment("RIPPLE_CACHE_MB")))
    options.cache_bytes = std::uint64_t{*megabytes} << 20U;
  return options;
}

Graph Workspace::load(const std::string& path, const LoadOptions& options) const {
  feedback_.activity("Reading " + display_name(path));
  Graph graph = load_graph(path, options);
  feedback_.activity("");
  const Metadata& read = graph.metadata();
  const auto note_unused = [&](std::string_view option) {
    if (graph.file_count() > 0)
      feedback_.note(fmt::format("{} has no effect on {}, which is read as {}", option, display_name(path),
                                 read.format));
  };
  if (options.edges && read.edges.empty()) note_unused("--edges");
  if (options.dialect && read.edges.empty()) note_unused("--dialect");
  if (options.names && !read.took_names) note_unused("--names");
  return graph;
}

Graph Workspace::load_current() const {
  Graph graph = load(graph_path(), load_options());
  const SelectionRules rules = selection_rules();
  if (!root_was_chosen_ && !rules.all_rows && rules.project.empty() && graph.traits().is_located)
    refuse_partial_root(graph, located_at(graph_path(), {}).home, root_);
  return graph;
}

Graph Workspace::load_base(const BaseSettings& base) const {
  LoadOptions options = load_options();
  if (base.root) {
    options.root = root_at(root_folder(base.root));
  } else {
    options = located_at(graph_path(), options);  // A copy that was put aside still has GRAPH's names.
  }
  options.describes_disk = options.root.folder() != root_.folder();
  return load(*base.graph, options);
}

FollowedGraph Workspace::load_followed(const BaseSettings& base) const {
  Graph current = load_current();
  if (current.file_count() > 0) require_support(current, question().mode);
  return FollowedGraph(std::move(current), base.graph ? std::optional(load_base(base)) : std::nullopt);
}

Project Workspace::project_of(Graph graph) const {
  Selection selection = select_files(graph, selection_rules());
  for (const std::string& pattern : selection.unmatched_patterns)
    feedback_.note(fmt::format("the pattern {} matches no file in the graph", pattern));
  return {.graph = std::move(graph),
          .selection = std::move(selection),
          .kernel = {settings_.jobs.value_or(0)},
          .known_only = settings_.known_only.value_or(false)};
}

void Workspace::require_meant_patterns(const Project& project) const {
  for (const std::string& pattern : project.selection.unmatched_patterns) {
    const std::size_t wildcard = pattern.find_first_of("*?[");
    const std::string_view place = wildcard == std::string::npos
                                       ? std::string_view(pattern)
                                       : folder_part(std::string_view(pattern).substr(0, wildcard));
    if (std::ranges::count(project.selection.rules.project, pattern) > 0 &&
        !is_there(root_.absolute(normal_path(place))))
      throw Error(fmt::format("--project {} matches nothing, in the graph or on disk", pattern),
                  "Mend the pattern, or remove it.");
  }
}

}  // namespace ripple
