#include <memory>

#include <fmt/format.h>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/text.hpp"
#include "reports/affected_report.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"
#include "src/workspace/changes.hpp"
#include "src/workspace/followed_graph.hpp"
#include "src/workspace/weighting.hpp"

namespace ripple {
namespace {

struct AffectedArguments {
  Settings settings;
  WeightingSettings weighting;
  Texts files;
  bool nul_separated = false;
  Text since;
  BaseSettings base;
  Texts only;
  Text format;
};

Texts changed_names(const AffectedArguments& arguments) {
  Texts names = arguments.files;
  const bool is_only_source = names.empty() && !arguments.base.graph && !arguments.since;
  if (is_only_source && !input_is_redirected()) {
    const Text& graph = arguments.settings.graph;
    throw Error(graph ? "no changed file is named, since " + *graph + " is taken as the graph"
                      : "no changed file is named",
                "Name the files after the graph, pipe their names in, or use --since REV or --base OLD.");
  }
  if (!is_only_source && std::erase(names, "-") == 0) return names;
  const std::string input = arguments.nul_separated ? read_bytes("-") : read_text("-");
  for (const std::string_view line :
       split(input, arguments.nul_separated ? std::string_view("\0", 1) : "\n")) {
    if (!trimmed(line).empty()) names.emplace_back(arguments.nul_separated ? line : trimmed(line));
  }
  return names;
}

std::vector<FileId> listable_files(const Project& project, const Subject& subject, const Texts& only) {
  Texts unmatched;
  const Flags matched = match_files(project.graph, only, unmatched);
  if (!unmatched.empty()) {
    throw Error(fmt::format("--only {} matches no file in the graph", unmatched.front()),
                "Patterns match names relative to the root.");
  }
  std::vector<FileId> files = project.selection.shown_files();
  std::erase_if(files,
                [&](FileId file) { return !subject.is_current(file) || (!only.empty() && !matched[file]); });
  return files;
}

Exit run(const AffectedArguments& arguments) {
  const Workspace workspace(arguments.settings);
  if (arguments.settings.graph && !arguments.files.empty() &&
      arguments.files.front().ends_with(".tsbuildinfo"))
    throw Error("only one graph can be named",
                "For several TypeScript projects, give the folder that holds them all.");
  const Texts names = changed_names(arguments);
  std::optional<std::vector<ChangedPath>> from_git;
  if (arguments.since)
    from_git = Repository::needed_for("--since", workspace.root().folder()).changes_since(*arguments.since);
  const Subject subject(workspace, arguments.base);
  if (subject.comparison() && names.empty() && !from_git && !subject.comparison()->has_fingerprints()) {
    throw Error("these graphs have no `body` fingerprints, so they cannot show which files were edited",
                "Name the changed files, or use --since REV.");
  }
  const Project project = weighted(workspace.project_of(subject.graph()), workspace, arguments.weighting);
  AffectedListing listing{
      workspace.question(),
      resolve_changes(workspace, project, names, from_git, arguments.base.graph.has_value()),
      listable_files(project, subject, arguments.only)};
  const Flow flow(project.graph, listing.question.mode);
  const ChainFinder chains(project.graph, flow, subject.edits(listing.changes.files));
  if (!listing.changes.everything)
    std::erase_if(listing.listed, [&](FileId file) { return !chains.affects(file); });
  if (project.in_seconds()) {
    listing.cost = project.cost_of([&](FileId file) {
      return (listing.changes.everything || chains.affects(file)) && subject.is_current(file);
    });
  }
  for (const std::string& note : notes_on(project, listing)) print_note(note);
  print_result(format_affected(project, listing, chains, output_style(arguments.format).format,
                               arguments.nul_separated));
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

      profile_option(arguments->weighting),
      format_option(arguments->format),
  };
  return {"affected", "The project files that are analyzed again after a change",
          "ripple affected dependencies.dot src/baz.cr\nripple affected dependencies.dot --since origin/main "
          "--only 'spec/**'",
          graph_options(arguments->settings, true) + own + base_options(arguments->base),
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
