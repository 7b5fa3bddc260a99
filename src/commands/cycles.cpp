#include <memory>

#include "reports/cycle_report.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"

namespace ripple {
namespace {

struct CyclesArguments {
  Settings settings;
  Text format;
  Number top;
};

Exit run(const CyclesArguments& arguments) {
  const Workspace workspace = open_workspace(arguments.settings);
  note_unused(arguments.settings, "--edit --count", "on cycles");
  const Project project = workspace.load_project();
  std::vector<Cycle> cycles =
      find_cycles(Flow(project.graph, workspace.question().mode), project.selection.shown);
  if (cycles.empty()) require_direct_edges(project.graph, "finding cycles");
  cycles.resize(std::min<std::size_t>(arguments.top.value_or(none), cycles.size()));
  print_result(format_cycles(project, workspace.question(), cycles, output_style(arguments.format)),
               project.graph.gaps());
  return Exit::success;
}

}  // namespace

Command cycles_command() {
  const auto arguments = std::make_shared<CyclesArguments>();
  const std::vector<Option> own{
      format_option(arguments->format),
      {"--top", "N", "Only the N largest cycles", &arguments->top},
  };
  return {"cycles", "Groups of files that all affect each other, largest first",
          "ripple cycles dependencies.dot --top 3", own + graph_options(arguments->settings),
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
