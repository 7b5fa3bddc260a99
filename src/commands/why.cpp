#include <memory>

#include "reports/why_report.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"
#include "src/workspace/changes.hpp"
#include "src/workspace/file_lookup.hpp"

namespace ripple {
namespace {

struct WhyArguments {
  Settings settings;
  Text changed;
  Text affected;
  BaseSettings base;
  Text format;
};

Exit run(WhyArguments& arguments) {
  const Workspace workspace = open_workspace(
      arguments.settings, std::array{&arguments.changed, &arguments.affected}, {"CHANGED", "AFFECTED"});
  note_unused(arguments.settings, workspace.question(), arguments.base);
  note_unused(arguments.settings, "--project --exclude --count", "on a chain");
  if (arguments.base.graph && workspace.question().mode == Mode::signature)
    note_unused(arguments.settings, "--edit", "with --base");
  FollowedGraph followed =
      with_inputs(workspace, workspace.load_followed(arguments.base), {*arguments.changed});
  Texts lacking{*arguments.changed, *arguments.affected};
  std::erase_if(lacking, [&](const std::string& name) {
    return FileLookup(followed.graph(), workspace.root()).find_typed(name);
  });
  if (!lacking.empty()) followed = followed.with(resolve_changes(workspace, followed, lacking).gaps);

  const FileLookup lookup(followed.graph(), workspace.root());
  const FileId changed = lookup.named(*arguments.changed);
  const WhyAnswer answer =
      find_why(followed, workspace.question(), changed, lookup.named(*arguments.affected),
               workspace.settings().known_only.value_or(false));
  print_result(format_why(followed.graph(), answer, output_style(arguments.format)), followed.graph().gaps());
  return answer.chain.affected ? Exit::success : Exit::negative;
}

}  // namespace

Command why_command() {
  const auto arguments = std::make_shared<WhyArguments>();
  const std::vector<Option> own{
      argument_after_graph("CHANGED", "The file that changes", arguments->changed),
      argument_after_graph("AFFECTED", "The file to explain", arguments->affected),
      format_option(arguments->format),
      known_only_option(arguments->settings),
  };
  return {"why", "A shortest chain that carries a change from one file to another",
          "ripple why dependencies.dot src/baz.cr src/foo.cr --mode signature",
          graph_options(arguments->settings) + own + base_options(arguments->base),
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
