#include <fmt/format.h>

#include <filesystem>
#include <memory>

#include "reports/count_report.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"

#include "analyzer/loaders/file_sizes.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/profiles/build_records.hpp"
#include "analyzer/support/text.hpp"
#include "reports/folder_report.hpp"
#include "reports/header_report.hpp"
#include "reports/html/html_report.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/output_file.hpp"
#include "src/workspace/file_lookup.hpp"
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
  Text title;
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

// What the graph was extracted from, or else the graph itself.
std::string build_behind(const Workspace& workspace, const Graph& graph) {
  const Texts& recipe = graph.metadata().extracted_with;
  return recipe.size() == 2 ? workspace.root().absolute(recipe.back()) : workspace.graph_path();
}

std::string header_costs(const ReportArguments& arguments, const Workspace& workspace, Project project,
                         Format format) {
  if (!project.graph.has_roles())
    throw Error("--by needs a graph of C or C++", "Make one with `ripple extract includes`.");
  project.graph = with_sizes(project.graph, workspace.root());
  std::optional<ByFile<Weight>> times;
  if (arguments.by == "parse-time") {
    const std::string build = build_behind(workspace, project.graph);
    times.emplace(project.graph.file_count());
    const FileLookup lookup(project.graph, workspace.root());
    for (const auto& [name, time] :
         measure_headers(arguments.traces.value_or(is_folder(build) ? build : joined_path(build, "..")),
                         workspace.root())) {
      if (const auto file = lookup.find(name)) (*times)[*file] += time;
    }
  }
  return format_header_costs(project.graph, rank_headers(project, arguments.top.value_or(none), times),
                             times.has_value(), format);
}

// Seen from the root, so that a page says the same in any checkout. A root can be on another machine.
std::string path_for_page(const Workspace& workspace, const std::string& path) {
  if (path == "-" || !is_folder(workspace.root().folder())) return path;
  if (is_folder(path) && std::filesystem::equivalent(path, workspace.root().folder())) return ".";
  return workspace.root().name_for(std::filesystem::absolute(path).native());
}

// The given flags among `names`, as they would be typed again.
Texts retyped(const std::vector<Option>& options, std::string_view names, const Workspace& workspace) {
  Texts words;
  for (const Option& option : options) {
    const std::string name = option.long_name();
    if (!option.is_given() || !is_one_of(name, names)) continue;
    const bool is_path = is_one_of(option.value_name, "FILE DIR");
    if (const auto* flag = std::get_if<Flag*>(&option.target))
      words.push_back(**flag == true ? name : option.negation);
    if (const auto* number = std::get_if<Number*>(&option.target))
      words.insert(words.end(), {name, std::to_string(***number)});
    if (const auto* text = std::get_if<Text*>(&option.target))
      words.insert(words.end(), {name, is_path ? path_for_page(workspace, ***text) : ***text});
    if (const auto* list = std::get_if<Texts*>(&option.target)) {
      for (const std::string& value : **list) words.insert(words.end(), {name, value});
    }
  }
  return words;
}

PageRequest page_request(ReportArguments arguments, const Workspace& workspace, const Graph& graph) {
  const std::vector<Option> options = graph_options(arguments.settings) + cost_options(arguments.weighting);
  PageRequest request{
      .title = arguments.title.value_or(std::string(base_name(normal_path(workspace.root().folder())))),
      .graph = path_for_page(workspace, workspace.graph_path()),
      .reading_flags =
          retyped(options, "--root --config --project --exclude --all --dialect --edges --names", workspace),
      .counting_flags = retyped(options, "--count --profile --history", workspace),
      .most_files = arguments.top.value_or(none)};
  if (const std::string build = build_behind(workspace, graph);
      build != workspace.graph_path() || is_folder(build))
    request.build = path_for_page(workspace, build);
  for (const std::string& symbol : arguments.what_if.assume_declared)
    request.assumptions.push_back(symbol + " had a firm return type");
  const Texts& cuts = arguments.what_if.assume_cut;
  for (std::size_t index = 0; index + 1 < cuts.size(); index += 2)
    request.assumptions.push_back(fmt::format("{} did not depend on {}", cuts[index], cuts[index + 1]));
  return request;
}

std::string report_in(Format format, const ReportArguments& arguments, const Workspace& workspace,
                      const Project& project) {
  const std::string by = arguments.by.value_or("count");
  if (format == Format::html && by != "count")
    throw Error("--by has no page", "Leave it out, or use another format. The page has files and folders.");
  if (format != Format::html && arguments.title) print_note("--title has no effect without --format html");
  if (by != "count" && by != "folder") return header_costs(arguments, workspace, project, format);

  const Question question =
      format == Format::html ? workspace.question_suited_to(project.graph) : workspace.question();
  note_unused(arguments.settings, question);
  if (format == Format::html)
    return format_html(project, overview_of(project, question),
                       page_request(arguments, workspace, project.graph));
  if (question.mode != Mode::signature && !arguments.what_if.assume_declared.empty())
    print_note("--assume-declared has no effect without --mode signature");
  const std::size_t rows = arguments.top.value_or(none);
  if (by == "count") return format_counts(project, rank_project(project, question, rows), format);
  const FolderTree tree = folder_tree(project);
  return format_folders(project, question, tree, folder_costs(project, tree, project.counts(question)), rows,
                        format);
}

Exit run(const ReportArguments& arguments) {
  const Workspace workspace = open_workspace(arguments.settings);
  const Project project = weighted(with_assumptions(workspace.load_project(), workspace, arguments.what_if),
                                   workspace, arguments.weighting);
  const std::string output = arguments.output.value_or("-");
  const Format format = arguments.format ? *chosen<Format>(arguments.format) : format_suggested_by(output);
  write_output(output, report_in(format, arguments, workspace, project), project.graph.gaps());
  return Exit::success;
}

}  // namespace

Command report_command() {
  const auto arguments = std::make_shared<ReportArguments>();
  const std::vector<Option> own{
      format_option(arguments->format, {Format::csv, Format::markdown, Format::html}),
      result_output_option(arguments->output),
      {"--top", "N", "Only the N files, or folders, with the largest counts", &arguments->top},
      {"--by",
       "",
       "Add up the counts by folder; or, for C and C++, rank headers by the text that they bring in or by "
       "clang's -ftime-trace",
       &arguments->by,
       {"count", "folder", "text", "parse-time"}},
      {"--traces", "DIR", "The build with those traces, if it is not the graph's own", &arguments->traces},
      {"--title", "NAME", "What the HTML page calls the project (default: the root's name)",
       &arguments->title},
  };
  return {"report", "For each project file, how many files are analyzed again when it changes",
          "ripple report dependencies.dot --mode signature --top 20",
          own + cost_options(arguments->weighting) + assumption_options(arguments->what_if) +
              graph_options(arguments->settings),
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
