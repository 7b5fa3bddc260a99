#include <memory>

#include "reports/count_report.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"

#include "analyzer/loaders/file_sizes.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/profiles/build_records.hpp"
#include "analyzer/support/text.hpp"
#include "reports/header_report.hpp"
#include "reports/html/html_report.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/output_file.hpp"
#include "src/workspace/weighting.hpp"
#include "src/workspace/what_if.hpp"

namespace ripple {
namespace {

struct ReportArguments {
  Settings settings;
  WeightingSettings weighting;
  WhatIfSettings what_if;
  Text format;
  Text output;
  Number top;
  Text by;
  Text traces;
};

Format format_suggested_by(std::string_view path) {
  for (const auto& [ending, format] : {std::pair{".html", Format::html},
                                       {".json", Format::json},
                                       {".csv", Format::csv},
                                       {".md", Format::markdown}}) {
    if (path.ends_with(ending)) return format;
  }
  if (is_one_of(extension_of(path), ".pdf .png .svg .xlsx"))
    throw Error("Ripple cannot write this kind of file",
                "End the name in .html, .csv, .json or .md. For a picture, use `ripple draw`.",
                {std::string(path)});
  return Format::text;
}

std::string header_costs(const ReportArguments& arguments, const Workspace& workspace, Project project,
                         Format format) {
  if (format == Format::html) throw Error("--by has no page", "Use another format.");
  if (!project.graph.has_roles())
    throw Error("--by needs a graph of C or C++", "Make one with `ripple extract includes`.");
  project.graph = with_sizes(project.graph, workspace.root());
  std::optional<ByFile<Weight>> times;
  if (arguments.by == "parse-time") {
    const Texts& recipe = project.graph.metadata().extracted_with;
    const std::string build =
        recipe.size() == 2 ? workspace.root().absolute(recipe.back()) : workspace.graph_path();
    times.emplace(project.graph.file_count());
    for (const auto& [name, time] :
         measure_headers(arguments.traces.value_or(is_folder(build) ? build : joined_path(build, "..")),
                         workspace.root())) {
      if (const auto file = project.graph.find_file(name)) (*times)[*file] = time;
    }
  }
  return format_header_costs(project.graph, rank_headers(project, arguments.top.value_or(none), times),
                             times.has_value(), format);
}

Exit run(const ReportArguments& arguments) {
  const Workspace workspace = open_workspace(arguments.settings);
  const Project project = weighted(with_assumptions(workspace.load_project(), workspace, arguments.what_if),
                                   workspace, arguments.weighting);
  const std::string output = arguments.output.value_or("-");
  const Format format = arguments.format ? *chosen<Format>(arguments.format) : format_suggested_by(output);
  if (arguments.by.value_or("count") != "count") {
    write_output(output, header_costs(arguments, workspace, project, format), project.graph.gaps());
    return Exit::success;
  }
  const std::size_t rows = arguments.top.value_or(none);
  const Question question =
      format == Format::html ? workspace.question_suited_to(project.graph) : workspace.question();
  note_unused(arguments.settings, question);
  if (format != Format::html && question.mode != Mode::signature &&
      !arguments.what_if.assume_declared.empty())
    print_note("--assume-declared has no effect without --mode signature");
  write_output(output,
               format == Format::html ? format_html(project, overview_of(project, question, rows))
                                      : format_counts(project, rank_project(project, question, rows), format),
               project.graph.gaps());
  return Exit::success;
}

}  // namespace

Command report_command() {
  const auto arguments = std::make_shared<ReportArguments>();
  const std::vector<Option> own{
      format_option(arguments->format, {Format::csv, Format::markdown, Format::html}),
      result_output_option(arguments->output),
      {"--top", "N", "Only the N files with the largest counts", &arguments->top},
      {"--by",
       "",
       "For C and C++, rank headers by the text that they bring in, or by clang's -ftime-trace",
       &arguments->by,
       {"count", "text", "parse-time"}},
      {"--traces", "DIR", "The build with those traces, if it is not the graph's own", &arguments->traces},
  };
  return {"report", "For each project file, how many files are analyzed again when it changes",
          "ripple report dependencies.dot --mode signature --top 20",
          own + cost_options(arguments->weighting) + assumption_options(arguments->what_if) +
              graph_options(arguments->settings),
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
