#include <memory>

#include "analyzer/loaders/saved/saved_report.hpp"
#include "analyzer/support/error.hpp"
#include "reports/baseline_report.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/output_file.hpp"
#include "src/commands/commands.hpp"

namespace ripple {
namespace {

struct ConvertArguments {
  Settings settings;
  Text report;
  Text output;
};

Exit run(const ConvertArguments& arguments) {
  const Workspace workspace = open_workspace(arguments.settings);
  const SavedReport report = load_report(*arguments.report, false);
  if (report.question)
    throw Error("this report is JSON already", "Give it to `ripple check` as it is.", {*arguments.report});
  note_unused(arguments.settings, workspace.question());
  write_output(arguments.output.value_or("-"),
               format_saved_counts(report, workspace.question(), workspace.selection_rules()), report.gaps);
  return Exit::success;
}

}  // namespace

Command convert_command() {
  const auto arguments = std::make_shared<ConvertArguments>();
  const std::vector<Option> own{
      required_argument("REPORT", "The saved text of `ripple report`", arguments->report),
      result_output_option(arguments->output), root_option(arguments->settings)};
  return {"convert", "A text baseline as JSON, under the settings that you say it was made with",
          "ripple convert baseline.txt --mode signature -o baseline.json",
          own + question_options(arguments->settings), [arguments] { return run(*arguments); }};
}

}  // namespace ripple
