#include <memory>

#include "reports/advice_report.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"
#include "src/workspace/weighting.hpp"

namespace ripple {
namespace {

struct AdviseArguments {
  Settings settings;
  WeightingSettings weighting;
  Text format;
  Number top;
};

Exit run(const AdviseArguments& arguments) {
  const Workspace workspace = open_workspace(arguments.settings);
  const Project project = weighted(workspace.load_project(), workspace, arguments.weighting);
  note_unused(arguments.settings, workspace.question());
  const Advice advice =
      advise(project, workspace.question(), project.importance(), arguments.top.value_or(usual_advice_steps));
  print_result(format_advice(project, advice, output_style(arguments.format)), project.graph.gaps());
  return Exit::success;
}

}  // namespace

Command advise_command() {
  const auto arguments = std::make_shared<AdviseArguments>();
  const std::vector<Option> own{format_option(arguments->format),
                                {"--top", "N", "The most edits to suggest (default: 10)", &arguments->top}};
  return {"advise", "The return types to declare, or dependencies to cut, that shrink rebuilds most",
          "ripple advise dependencies.dot --mode signature --top 5",
          own + cost_options(arguments->weighting) + graph_options(arguments->settings),
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
