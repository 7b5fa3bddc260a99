#include "analyzer/gate/check.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <memory>

#include "reports/check/check_report.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"
#include "src/system/git.hpp"
#include "src/workspace/baseline_file.hpp"

#include "analyzer/loaders/file_sizes.hpp"
#include "analyzer/loaders/io/atomic_write.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/output_file.hpp"
#include "src/workspace/project_root.hpp"
#include "src/workspace/weighting.hpp"

namespace ripple {
namespace {

struct CheckArguments {
  Settings settings;
  WeightingSettings weighting;
  BaseSettings base;
  Text baseline;
  Flag update;
  Text format;
};

void require_something_to_check(const CheckArguments& arguments, const Policy& policy) {
  if (arguments.base.graph && arguments.baseline)
    throw Error("--base and --baseline cannot be combined", "Give one of them.");
  if (arguments.update == true && arguments.baseline.value_or("-") == "-")
    throw Error("--update needs a baseline to write",
                "Add --baseline FILE. To compare with a graph, use --base.");
  if (!arguments.base.graph && !arguments.baseline && !policy.has_budgets()) {
    throw Error("there is nothing to check",
                "Give --base OLD or --baseline REPORT, or set budgets under [check] in ripple.toml.");
  }
}

void note_unused_flags(const CheckArguments& arguments, Question question) {
  constexpr std::string_view in_files = "--file-growth-min --total-growth-min";
  constexpr std::string_view in_seconds = "--file-growth-min-seconds --total-growth-min-seconds";
  note_unused(arguments.settings, question, arguments.base);
  if (arguments.base.graph || arguments.baseline) {
    const bool has_profile = arguments.weighting.profile.has_value();
    note_unused(arguments.settings, has_profile ? in_files : in_seconds,
                has_profile ? "with --profile" : "without --profile");
    return;
  }
  note_unused(
      arguments.settings,
      fmt::format(
          "--file-growth-percent --total-growth-percent --text-growth-percent --text-growth-min {} {}",
          in_files, in_seconds),
      "on budgets");
  if (arguments.weighting.profile) print_note("--profile has no effect on budgets, which are in files");
}

Verdict verdict_for(const CheckArguments& arguments, const Workspace& workspace, const Project& project) {
  const Policy policy = workspace.policy();
  const Question question = workspace.question();
  if (arguments.base.graph) {
    const Graph base =
        with_sizes(workspace.load_base(arguments.base),
                   arguments.base.root ? root_at(root_folder(arguments.base.root)) : workspace.root());
    require_same_kind(base.traits().is_flat, project.graph, *arguments.base.graph);
    return check_against(base, project, question, policy);
  }
  if (!arguments.baseline) return check_budgets(project, question, policy);
  if (arguments.update == true) {
    // Refuses a graph with too many gaps, before it can replace a good baseline.
    (void)check_budgets(project, question, {policy.file_growth});
    require_replaceable(*arguments.baseline);
    write_atomically(*arguments.baseline, updated_baseline(*arguments.baseline, workspace, project));
    print_note("wrote " + *arguments.baseline);
  }
  return check_against(read_baseline(*arguments.baseline, workspace, project), project, question, policy);
}

std::string repository_prefix(const Workspace& workspace, Format format) {
  if (format != Format::github && format != Format::sarif && format != Format::junit) return "";
  const std::filesystem::path root = workspace.root().folder();
  const std::optional<Repository> repository = Repository::find(root);
  return repository ? root.lexically_relative(repository->top()) : "";
}

Exit run(const CheckArguments& arguments) {
  const Workspace workspace = open_workspace(arguments.settings);
  require_something_to_check(arguments, workspace.policy());
  note_unused_flags(arguments, workspace.question());
  const Project project =
      weighted(workspace.project_of(with_sizes(workspace.load_current(), workspace.root())), workspace,
               arguments.weighting);
  workspace.require_meant_patterns(project);
  const Verdict verdict = verdict_for(arguments, workspace, project);
  if (verdict.growth && verdict.growth->compared_files == 0) {
    throw Error("it has no project file in common with the graph, so nothing can be compared",
                "Make both with the same names, relative to the root.",
                {arguments.base.graph.value_or(arguments.baseline.value_or(""))});
  }
  const Style style = output_style(arguments.format);
  print_result(format_check(project, verdict, style, repository_prefix(workspace, style.format)),
               verdict.gaps);
  return verdict.passed() ? Exit::success : Exit::negative;
}

}  // namespace

Command check_command() {
  const auto arguments = std::make_shared<CheckArguments>();
  const std::vector<Option> own{
      {"--baseline", "REPORT", "The saved text or JSON of `ripple report`, to compare with",
       &arguments->baseline},
      {"--update", "", "Rewrite the baseline with today's counts", &arguments->update},
      profile_option(arguments->weighting),
      known_only_option(arguments->settings),
      format_option(arguments->format, {Format::markdown, Format::github, Format::sarif, Format::junit}),
  };
  return {"check", "Whether fan-out regressed or is over budget, and what caused it",
          "ripple check dependencies.dot --base main.dot --format github",
          own + base_options(arguments->base) + policy_options(arguments->settings.policy) +
              graph_options(arguments->settings),
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
