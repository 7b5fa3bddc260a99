#include <memory>

#include "analyzer/loaders/files.hpp"
#include "analyzer/text.hpp"
#include "reports/affected_report.hpp"
#include "src/commands/commands.hpp"
#include "src/terminal.hpp"
#include "src/workspace.hpp"

namespace ripple {
namespace {

struct AffectedArguments {
  Settings settings;
  Texts files;
  bool nul_separated = false;
  Text format;
};

Texts changed_names(const AffectedArguments& arguments) {
  Texts names = arguments.files;
  if (!names.empty() && std::erase(names, "-") == 0) return names;
  const std::string input = arguments.nul_separated ? read_bytes("-") : read_text("-");
  for (const std::string_view line :
       split(input, arguments.nul_separated ? std::string_view("\0", 1) : "\n")) {
    if (!trimmed(line).empty()) names.emplace_back(arguments.nul_separated ? line : trimmed(line));
  }
  return names;
}

Exit run(const AffectedArguments& arguments) {
  const Workspace workspace(arguments.settings);
  const Project project = workspace.load_project();
  AffectedListing listing{workspace.question(), {}, project.selection.shown_files()};
  for (const std::string& name : changed_names(arguments))
    listing.changed.push_back(workspace.file_named(project.graph, name));
  const Spread reached = spread(Flow(project.graph, listing.question.mode),
                                edits_in(project.graph, listing.changed, listing.question.edit));
  std::erase_if(listing.listed, [&](FileId file) { return !reached.affects(file); });
  print_result(format_affected(project.graph, listing, output_style(arguments.format).format,
                               arguments.nul_separated));
  return Exit::success;
}

}  // namespace

Command affected_command() {
  const auto arguments = std::make_shared<AffectedArguments>();
  const std::vector<Option> own{
      {"FILE", "", "Changed files; - reads their names from standard input", &arguments->files},
      {"-0,--null", "", "Names on standard input and output end in NUL, not in a newline",
       &arguments->nul_separated},
      format_option(arguments->format),
  };
  return {"affected", "The project files that are analyzed again after a change",
          "ripple affected dependencies.dot src/baz.cr", graph_options(arguments->settings, true) + own,
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
