#include <memory>

#include <fmt/format.h>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/load_graph.hpp"
#include "analyzer/support/text.hpp"
#include "reports/affected_report.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"
#include "src/workspace/changes.hpp"
#include "src/workspace/weighting.hpp"

namespace ripple {
namespace {

struct AffectedArguments {
  Settings settings;
  WeightingSettings weighting;
  Texts files;
  Flag nul_separated;
  Text since;
  BaseSettings base;
  Texts only;
  Flag targets;
  Text format;
};

Texts with_names_from_input(Texts names, const AffectedArguments& arguments) {
  const bool nul_separated = arguments.nul_separated.value_or(false);
  const bool is_only_source = names.empty() && !arguments.base.graph && !arguments.since;
  if (is_only_source && !input_is_redirected()) {
    const Text& graph = arguments.settings.graph;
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

void note_unused_flags(const AffectedArguments& arguments, Question question) {
  note_unused(arguments.settings, question, arguments.base);
  if (!arguments.weighting.profile) note_unused(arguments.settings, "--count", "on a listing");
  if (arguments.base.graph && question.mode == Mode::signature)
    note_unused(arguments.settings, "--edit", "with --base");
}

Exit run(const AffectedArguments& arguments) {
  Texts names = arguments.files;
  const Workspace workspace = open_workspace(arguments.settings, names);
  require_one_graph(names);
  note_unused_flags(arguments, workspace.question());
  names = with_names_from_input(std::move(names), arguments);
  std::optional<std::vector<ChangedPath>> from_git;
  if (arguments.since)
    from_git = Repository::needed_for("--since", workspace.root().folder()).changes_since(*arguments.since);
  FollowedGraph followed = workspace.load_followed(arguments.base);
  if (followed.comparison() && names.empty() && !from_git && !followed.comparison()->has_fingerprints()) {
    throw Error("these graphs have no `body` fingerprints, so they cannot show which files were edited",
                "Name the changed files, or use --since REV.");
  }
  ResolvedChanges resolved = resolve_changes(workspace, followed, names, from_git);
  followed = followed.with(resolved.gaps);
  const Project project = weighted(workspace.project_of(followed.graph()), workspace, arguments.weighting);
  workspace.require_meant_patterns(project);
  const Affected affected =
      find_affected(followed, project, workspace.question(), std::move(resolved.changes),
                    {arguments.only, arguments.targets.value_or(false)});
  for (const std::string& note : notes_on(project, affected)) print_note(note);
  print_result(format_affected(project, affected, output_style(arguments.format).format,
                               arguments.nul_separated.value_or(false)));
  return Exit::success;
}

}  // namespace

Command affected_command() {
  const auto arguments = std::make_shared<AffectedArguments>();
  const std::vector<Option> own{
      {"FILE", "", "Changed files; - reads their names from standard input", &arguments->files},
      {"-0,--null", "", "Names on standard input and output end in NUL, not in a newline",
       &arguments->nul_separated},
      {"--since", "REV", "Also all that git says has changed since the merge base with REV",
       &arguments->since},
      {"--only", "GLOB", "List only the files that match; may be repeated", &arguments->only},
      {"--targets", "", "List the programs and libraries that are linked again", &arguments->targets},
      known_only_option(arguments->settings),
      invalidate_all_option(arguments->settings),

      profile_option(arguments->weighting),
      format_option(arguments->format),
  };
  return {"affected", "The project files that are analyzed again after a change",
          "ripple affected dependencies.dot src/baz.cr\nripple affected dependencies.dot --since origin/main "
          "--only 'spec/**'",
          graph_options(arguments->settings) + own + base_options(arguments->base),
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
