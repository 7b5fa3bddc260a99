#include "src/cli/change_options.hpp"

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/load_graph.hpp"
#include "analyzer/support/text.hpp"
#include "src/cli/options.hpp"
#include "src/cli/terminal.hpp"

namespace ripple {
namespace {

Texts with_names_from_input(Texts names, const ChangeArguments& arguments, const Text& graph) {
  const bool nul_separated = arguments.nul_separated.value_or(false);
  const bool is_only_source = names.empty() && !arguments.base.graph && !arguments.since;
  if (is_only_source && !input_is_redirected()) {
    throw Error(graph ? "no changed file is named, since " + *graph + " is taken as the graph"
                      : "no changed file is named",
                "Name the files after the graph, pipe their names in, or use --since REV or --base OLD.");
  }
  if (!is_only_source && std::erase(names, "-") == 0) return names;
  const std::string input = nul_separated ? read_bytes("-") : read_text("-");
  for (const std::string_view line : split(input, nul_separated ? std::string_view("\0", 1) : "\n")) {
    if (!trimmed(line).empty())
      names.emplace_back(nul_separated ? std::string(line) : unquoted_name(trimmed(line)));
  }
  return names;
}

// A second graph among the names would be taken for a file that nothing depends on.
void require_one_graph(const Texts& names) {
  if (!names.empty() && is_record_of_build(names.front()))
    throw Error("only one graph can be named", "For several projects, give the folder that holds them all.",
                {names.front()});
}

}  // namespace

std::vector<Option> change_options(ChangeArguments& arguments, Settings& settings) {
  return std::vector<Option>{
             {"FILE", "", "Changed files; - reads their names from standard input", &arguments.files},
             {"-0,--null", "", "Names on standard input and output end in NUL, not in a newline",
              &arguments.nul_separated},
             {"--since", "REV",
              "Also all that git says has changed since the merge base with REV, or in the commits of a "
              "range, A..B",
              &arguments.since},
             known_only_option(settings),
             invalidate_all_option(settings)} +
         base_options(arguments.base);
}

FollowedChanges follow_changes(const Workspace& workspace, const ChangeArguments& arguments, Texts names,
                               const std::function<Graph(const Graph&)>& complete) {
  require_one_graph(names);
  names = with_names_from_input(std::move(names), arguments, workspace.settings().graph);
  std::optional<std::vector<ChangedPath>> from_git;
  if (arguments.since)
    from_git = Repository::needed_for("--since", workspace.root().folder()).changes_since(*arguments.since);
  FollowedGraph followed = workspace.load_followed(arguments.base);
  if (followed.comparison() && names.empty() && !from_git && !followed.comparison()->has_fingerprints()) {
    throw Error("these graphs have no `body` fingerprints, so they cannot show which files were edited",
                "Name the changed files, or use --since REV.");
  }
  followed = with_inputs(workspace, complete ? followed.changed(complete) : followed, names, from_git);
  ResolvedChanges resolved = resolve_changes(workspace, followed, names, from_git);
  return {followed.with(resolved.gaps), std::move(resolved.changes)};
}

}  // namespace ripple
