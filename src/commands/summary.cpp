#include <memory>

#include "reports/summary_report.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"

#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/workspace/weighting.hpp"
#include "src/workspace/what_if.hpp"

namespace ripple {
namespace {

struct SummaryArguments {
  Settings settings;
  WeightingSettings weighting;
  WhatIfSettings what_if;
  Text format;
  Number top;
};

Exit run(const SummaryArguments& arguments) {
  const Workspace workspace = open_workspace(arguments.settings);
  const Project project = weighted(with_assumptions(workspace.load_project(), workspace, arguments.what_if),
                                   workspace, arguments.weighting);
  note_unused(arguments.settings, workspace.question_suited_to(project.graph));
  const Summary summary =
      summarize(project, workspace.question_suited_to(project.graph), arguments.top.value_or(5));
  print_result(format_summary(project, summary, output_style(arguments.format)), project.graph.gaps());
  return Exit::success;
}

}  // namespace

Command summary_command() {
  const auto arguments = std::make_shared<SummaryArguments>();
  const std::vector<Option> own{
      format_option(arguments->format),
      {"--top", "N", "How many of the worst files to show (default: 5)", &arguments->top},
  };
  return {"summary", "One screen: the modes side by side, the largest cycle and the worst files",
          "ripple summary dependencies.dot",
          own + cost_options(arguments->weighting) + assumption_options(arguments->what_if) +
              graph_options(arguments->settings),
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
