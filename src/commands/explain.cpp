#include <cmath>
#include <memory>

#include "reports/explanation_report.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"
#include "src/workspace/file_lookup.hpp"
#include "src/workspace/weighting.hpp"

namespace ripple {
namespace {

struct ExplainArguments {
  Settings settings;
  WeightingSettings weighting;
  Text file;
  Amount threshold;
  Text format;
};

Weight threshold_for(const Project& project, Amount given) {
  if (!given) return project.in_seconds() ? one_second : 20;
  constexpr double unreachable = 1e9;
  return static_cast<Weight>(std::ceil(std::min(*given, unreachable) * static_cast<double>(project.unit())));
}

Exit run(ExplainArguments& arguments) {
  const Workspace workspace = open_workspace(arguments.settings, std::array{&arguments.file}, {"FILE"});
  const Project project = weighted(workspace.load_project(), workspace, arguments.weighting);
  note_unused(arguments.settings, workspace.question_suited_to(project.graph));
  const Explanation explanation = explain(project, workspace.question_suited_to(project.graph),
                                          FileLookup(project.graph, workspace.root()).named(*arguments.file),
                                          threshold_for(project, arguments.threshold));
  print_result(format_explanation(project, explanation, output_style(arguments.format)),
               project.graph.gaps());
  return Exit::success;
}

}  // namespace

Command explain_command() {
  const auto arguments = std::make_shared<ExplainArguments>();
  const std::vector<Option> own{
      argument_after_graph("FILE", "The file to explain", arguments->file),
      format_option(arguments->format),
      profile_option(arguments->weighting),
      {"--threshold", "N",
       "The least saving for each change that is worth a fix (default: 20 files, or 1 second)",
       &arguments->threshold},
  };
  return {"explain", "Why one file costs what it does, and whether it is worth fixing",
          "ripple explain dependencies.dot src/parser.cr", graph_options(arguments->settings) + own,
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
