#include <memory>

#include "reports/count_report.hpp"
#include "src/commands/commands.hpp"
#include "src/terminal.hpp"
#include "src/workspace.hpp"

namespace ripple {
namespace {

struct ReportArguments {
  Settings settings;
  Text format;
  Number top;
};

Exit run(const ReportArguments& arguments) {
  const Workspace workspace(arguments.settings);
  const Project project = workspace.load_project();
  const std::vector<FileCount> ranked = rank_files(project, project.counts(workspace.question()));
  const std::size_t shown = std::min<std::size_t>(arguments.top.value_or(none), ranked.size());
  print_result(format_counts(project, workspace.question(), std::span(ranked).last(shown),
                             output_style(arguments.format).format));
  return Exit::success;
}

}  // namespace

Command report_command() {
  const auto arguments = std::make_shared<ReportArguments>();
  const std::vector<Option> own{
      format_option(arguments->format, {Format::csv, Format::markdown}),
      {"--top", "N", "Only the N files with the largest counts", &arguments->top},
  };
  return {"report", "For each project file, how many files are analyzed again when it changes",
          "ripple report dependencies.dot --mode signature --top 20",
          own + graph_options(arguments->settings), [arguments] { return run(*arguments); }};
}

}  // namespace ripple
