#include <memory>

#include "analyzer/support/text.hpp"
#include "reports/advice_report.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"
#include "src/patch/patch.hpp"
#include "src/workspace/weighting.hpp"

namespace ripple {
namespace {

struct AdviseArguments {
  Settings settings;
  WeightingSettings weighting;
  Text format;
  Number top;
  Flag patch;
  Texts also_edit;
};

void require_patchable(const Project& project) {
  const Texts& recipe = project.graph.metadata().extracted_with;
  if (recipe.size() < 2 || !is_one_of(recipe.front(), "cpp crystal"))
    throw Error("--patch needs to know what the code uses, and this graph does not say",
                "Make it with `ripple extract cpp` or `ripple extract crystal`.");
  for (const Gap& gap : project.graph.gaps()) {
    if (gap.kind == GapKind::edited)
      throw Error("the graph is older than the sources; " + statement_of(gap), gap.remedy);
    if (gap.kind <= GapKind::incomplete && gap.kind != GapKind::generated && !project.known_only)
      refuse_for(gap, "the edits could break what cannot be tried");
  }
}

void print_patch(const Workspace& workspace, const Project& project, std::size_t most,
                 const FileFlags& also_editable) {
  require_patchable(project);
  const bool is_cpp = project.graph.traits().compiles_sources_apart;
  const Patch patch = is_cpp ? patch_includes(workspace, project, most, also_editable)
                             : patch_return_types(workspace, project, most);
  print_note(describe_patch(project, patch.advice, patch.dropped));
  print_result(patch.files.diff());
}

Exit run(const AdviseArguments& arguments) {
  const Workspace workspace = open_workspace(arguments.settings);
  const Project project = weighted(workspace.load_project(), workspace, arguments.weighting);
  note_unused(arguments.settings, workspace.question());
  const std::size_t most = arguments.top.value_or(usual_advice_steps);
  Texts unmatched;
  const FileFlags also_editable = match_files(project.graph, arguments.also_edit, unmatched);
  if (!unmatched.empty())
    throw Error("--also-edit " + unmatched.front() + " matches no file in the graph",
                "Patterns match names relative to the root.");
  if (arguments.patch == true) {
    if (arguments.format == "json")
      throw Error("--patch prints a diff, and has no JSON", "Leave one of the two out.");
    print_patch(workspace, project, most, also_editable);
    return Exit::success;
  }
  const Advice advice = advise(project, workspace.question(), project.importance(), most, {also_editable});
  print_result(format_advice(project, advice, output_style(arguments.format)), project.graph.gaps());
  return Exit::success;
}

}  // namespace

Command advise_command() {
  const auto arguments = std::make_shared<AdviseArguments>();
  const std::vector<Option> own{
      format_option(arguments->format),
      {"--top", "N", "The most edits to suggest (default: 10)", &arguments->top},
      {"--patch", "", "Try the edits with the compiler, and print those that hold as a diff for git apply",
       &arguments->patch},
      {"--also-edit", "GLOB",
       "Files that may be edited although they are installed, generated or not the project's",
       &arguments->also_edit},
      known_only_option(arguments->settings)};
  return {"advise", "The includes to remove, or return types to declare, that shrink rebuilds most",
          "ripple advise dependencies.dot --top 5\nripple advise dependencies.dot --patch | git apply",
          own + cost_options(arguments->weighting) + graph_options(arguments->settings),
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
