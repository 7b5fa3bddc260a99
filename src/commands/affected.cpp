#include <memory>

#include "analyzer/loaders/files.hpp"
#include "analyzer/text.hpp"
#include "reports/affected_report.hpp"
#include "src/commands/commands.hpp"
#include "src/subject.hpp"
#include "src/terminal.hpp"

namespace ripple {
namespace {

struct AffectedArguments {
  Settings settings;
  Texts files;
  bool nul_separated = false;
  Text base;
  Text format;
};

Texts changed_names(const AffectedArguments& arguments) {
  Texts names = arguments.files;
  const bool is_only_source = names.empty() && !arguments.base;
  if (is_only_source && !input_is_redirected()) {
    throw Error("no changed file is named", "Name the files, pipe their names in, or use --base OLD.");
  }
  if (!is_only_source && std::erase(names, "-") == 0) return names;
  const std::string input = arguments.nul_separated ? read_bytes("-") : read_text("-");
  for (const std::string_view line :
       split(input, arguments.nul_separated ? std::string_view("\0", 1) : "\n")) {
    if (!trimmed(line).empty()) names.emplace_back(arguments.nul_separated ? line : trimmed(line));
  }
  return names;
}

Exit run(const AffectedArguments& arguments) {
  const Workspace workspace(arguments.settings);
  const Texts names = changed_names(arguments);
  const Subject subject(workspace, arguments.base);
  if (subject.comparison() && names.empty() && !subject.comparison()->has_fingerprints()) {
    throw Error("these graphs have no `body` fingerprints, so they cannot show which files were edited",
                "Name the changed files.");
  }
  const Project project = workspace.project_of(subject.graph());
  AffectedListing listing{workspace.question(), {}, project.selection.shown_files()};
  for (const std::string& name : names) listing.changed.push_back(workspace.file_named(project.graph, name));
  const Flow flow(project.graph, listing.question.mode);
  const Tracer tracer(project.graph, flow, subject.edits(listing.changed));
  std::erase_if(listing.listed,
                [&](FileId file) { return !tracer.affects(file) || !subject.is_current(file); });
  print_result(format_affected(project.graph, listing, tracer, output_style(arguments.format).format,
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
      base_option(arguments->base),
      format_option(arguments->format),
  };
  return {"affected", "The project files that are analyzed again after a change",
          "ripple affected dependencies.dot src/baz.cr", graph_options(arguments->settings, true) + own,
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
