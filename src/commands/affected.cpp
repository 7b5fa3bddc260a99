#include <memory>

#include "reports/affected_report.hpp"
#include "src/cli/change_options.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"
#include "src/workspace/weighting.hpp"

namespace ripple {
namespace {

struct AffectedArguments {
  Settings settings;
  WeightingSettings weighting;
  ChangeArguments change;
  Texts only;
  Flag targets;
  Text format;
};

void note_unused_flags(const AffectedArguments& arguments, Question question) {
  note_unused(arguments.settings, question, arguments.change.base);
  if (!arguments.weighting.profile) note_unused(arguments.settings, "--count", "on a listing");
  if (arguments.change.base.graph && question.mode == Mode::signature)
    note_unused(arguments.settings, "--edit", "with --base");
}

Exit run(const AffectedArguments& arguments) {
  Texts names = arguments.change.files;
  const Workspace workspace = open_workspace(arguments.settings, names);

  note_unused_flags(arguments, workspace.question());
  auto [followed, changes] = follow_changes(workspace, arguments.change, std::move(names));
  const Project project = weighted(workspace.project_of(followed.graph()), workspace, arguments.weighting);
  workspace.require_meant_patterns(project);
  const Affected affected = find_affected(followed, project, workspace.question(), std::move(changes),
                                          {arguments.only, arguments.targets.value_or(false)});
  for (const std::string& note : notes_on(project, affected)) print_note(note);
  print_result(format_affected(project, affected, output_style(arguments.format).format,
                               arguments.change.nul_separated.value_or(false)));
  return Exit::success;
}

}  // namespace

Command affected_command() {
  const auto arguments = std::make_shared<AffectedArguments>();
  const std::vector<Option> own{
      {"--only", "GLOB", "List only the files that match; may be repeated", &arguments->only},
      {"--targets", "", "List the programs and libraries that are linked again", &arguments->targets},
      profile_option(arguments->weighting),
      format_option(arguments->format),
  };
  return {"affected", "The project files that are analyzed again after a change",
          "ripple affected dependencies.dot src/baz.cr\nripple affected dependencies.dot --since origin/main",
          graph_options(arguments->settings) + change_options(arguments->change, arguments->settings) + own,
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
