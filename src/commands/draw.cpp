#include <memory>

#include "reports/picture_report.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/output_file.hpp"
#include "src/commands/commands.hpp"
#include "src/system/process.hpp"
#include "src/workspace/file_lookup.hpp"

namespace ripple {
namespace {

struct DrawArguments {
  Settings settings;
  Texts files;
  Text format;
  Text output;
  Number boxes;
};

// With three arrows a box, Graphviz lays this many out in a few seconds at worst.
constexpr std::uint32_t most_boxes_allowed = 150;

std::string laid_out_as_svg(const std::string& dot) {
  ProcessResult result = run_process({.arguments = {"dot", "-Tsvg"}, .input = dot});
  if (!result.started)
    throw Error("SVG needs Graphviz's `dot`, which is not in PATH",
                "Install it (apt install graphviz), or use --format dot.");
  if (!result.succeeded())
    throw Error("Graphviz failed: " + result.err, "Use --format dot, and lay it out yourself.");
  return std::move(result.out);
}

Exit run(const DrawArguments& arguments) {
  if (arguments.boxes > most_boxes_allowed)
    throw Error("--boxes cannot be over 150", "Draw a part of the project with --project instead.");
  Texts files = arguments.files;
  const Workspace workspace = open_workspace(arguments.settings, files);
  note_unused(arguments.settings, "--count", "on a picture");
  if (files.empty()) note_unused(arguments.settings, "--mode --edit", "without a changed file");
  if (!files.empty()) note_unused(arguments.settings, workspace.question());
  const Project project = workspace.load_project();
  std::vector<FileId> changed;
  for (const std::string& name : files)
    changed.push_back(FileLookup(project.graph, workspace.root()).named(name));
  const Picture picture = picture_of(project, workspace.question(), changed, arguments.boxes.value_or(24));

  const std::string output = arguments.output.value_or("-");
  if (!arguments.format && (output.ends_with(".png") || output.ends_with(".pdf")))
    throw Error("Ripple draws DOT and SVG only", "Pipe the DOT to Graphviz: ripple draw ... | dot -Tpng",
                {output});
  const std::string format = arguments.format.value_or(output.ends_with(".svg") ? "svg" : "dot");
  const std::string text =
      format == "json" ? picture_as_json(project.graph, picture) : picture_as_dot(project.graph, picture);
  write_output(output, format == "svg" ? laid_out_as_svg(text) : text, project.graph.gaps());
  return Exit::success;
}

}  // namespace

Command draw_command() {
  const auto arguments = std::make_shared<DrawArguments>();
  const std::vector<Option> own{
      {"FILE", "", "Changed files; with none, the project is drawn by folder", &arguments->files},
      {"--format",
       "",
       "How to write the picture (default: dot, or svg for -o NAME.svg)",
       &arguments->format,
       {"dot", "svg", "json"}},
      result_output_option(arguments->output),
      {"--boxes", "N", "About how many boxes to fold the files into (default: 24)", &arguments->boxes},
  };
  return {"draw", "A picture of how a change spreads, or of the project by folder",
          "ripple draw dependencies.dot src/parser.cr --mode signature -o spread.svg",
          graph_options(arguments->settings) + own, [arguments] { return run(*arguments); }};
}

}  // namespace ripple
