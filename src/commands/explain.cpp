#include <cmath>
#include <memory>

#include "analyzer/support/text.hpp"
#include "reports/explanation_report.hpp"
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
  Text threshold;
  Text format;
};

Weight threshold_for(const Project& project, const Text& given) {
  if (!given) return project.in_seconds() ? one_second : 20;
  const double number = parse_number<double>(*given).value_or(-1);
  if (!(number >= 0 && number < 1e9))
    throw Error("--threshold cannot be \"" + *given + '"', "Give a number that is not negative.");
  return static_cast<Weight>(std::ceil(number * static_cast<double>(project.unit())));
}

Exit run(const ExplainArguments& arguments) {
  const Workspace workspace(arguments.settings);
  const Project project = weighted(workspace.load_project(), workspace, arguments.weighting);
  const Explanation explanation = explain(project, workspace.question_suited_to(project.graph),
                                          FileLookup(project.graph, workspace.root()).named(*arguments.file),
                                          threshold_for(project, arguments.threshold));
  print_result(format_explanation(project, explanation, output_style(arguments.format)));
  return Exit::success;
}

}  // namespace

Command explain_command() {
  const auto arguments = std::make_shared<ExplainArguments>();
  const std::vector<Option> own{
      required_argument("FILE", "The file to explain", arguments->file),
      format_option(arguments->format),
      profile_option(arguments->weighting),
      {"--threshold", "N",
       "The least saving for each change that is worth a fix (default: 20 files, or 1 second)",
       &arguments->threshold},
  };
  return {"explain", "Why one file costs what it does, and whether it is worth fixing",
          "ripple explain dependencies.dot src/parser.cr", graph_options(arguments->settings, true) + own,
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
