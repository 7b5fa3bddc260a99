#include <memory>

#include "reports/count_report.hpp"
#include "src/commands/commands.hpp"
#include "src/terminal.hpp"

#include "reports/html/html_report.hpp"
#include "src/output_file.hpp"
#include "src/weighting.hpp"

namespace ripple {
namespace {

struct ReportArguments {
  Settings settings;
  WeightingSettings weighting;
  Text format;
  Text output;
  Number top;
};

Exit run(const ReportArguments& arguments) {
  const Workspace workspace(arguments.settings);
  const Project project = weighted(workspace.load_project(), workspace, arguments.weighting);
  const Format format = output_style(arguments.format).format;
  const std::size_t rows = arguments.top.value_or(none);
  write_output(
      arguments.output.value_or("-"),
      format == Format::html
          ? format_html(project, overview_of(project, workspace.question_suited_to(project.graph), rows))
          : format_counts(project, rank_project(project, workspace.question(), rows), format));
  return Exit::success;
}

}  // namespace

Command report_command() {
  const auto arguments = std::make_shared<ReportArguments>();
  const std::vector<Option> own{
      format_option(arguments->format, {Format::csv, Format::markdown, Format::html}),
      result_output_option(arguments->output),
      {"--top", "N", "Only the N files with the largest counts", &arguments->top},
  };
  return {"report", "For each project file, how many files are analyzed again when it changes",
          "ripple report dependencies.dot --mode signature --top 20",
          own + cost_options(arguments->weighting) + assumption_options(arguments->weighting) +
              graph_options(arguments->settings),
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
