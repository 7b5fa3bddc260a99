#include "analyzer/gate/check.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <memory>

#include "reports/check/check_report.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"
#include "src/system/git.hpp"
#include "src/workspace/baseline_file.hpp"

#include "src/workspace/weighting.hpp"

namespace ripple {
namespace {

struct CheckArguments {
  Settings settings;
  WeightingSettings weighting;
  BaseSettings base;
  Text baseline;
  bool update = false;
  Text format;
};

void require_something_to_check(const CheckArguments& arguments, const Policy& policy) {
  if (arguments.base.graph && arguments.baseline)
    throw Error("--base and --baseline cannot be combined", "Give one of them.");
  if (arguments.update && !arguments.baseline)
    throw Error("--update needs a baseline to write", "Add --baseline REPORT.");
  if (!arguments.base.graph && !arguments.baseline && !policy.has_budgets()) {
    throw Error("there is nothing to check",
                "Give --base OLD or --baseline REPORT, or set budgets under [check] in ripple.toml.");
  }
}

Verdict verdict_for(const CheckArguments& arguments, const Workspace& workspace, const Project& project) {
  const Policy& policy = workspace.settings().policy;
  const Question question = workspace.question();
  if (arguments.base.graph) {
    const Graph base = workspace.load_base(arguments.base);
    require_same_kind(base.provenance(), project.graph.provenance(), *arguments.base.graph);
    return check_against(base, project, question, policy);
  }
  if (!arguments.baseline) return check_budgets(project, question, policy);
  if (arguments.update) update_baseline(*arguments.baseline, project, question, policy.no_new_cycles);
  return check_against(read_baseline(*arguments.baseline, project, question), project, question, policy);
}

std::string repository_prefix(const Workspace& workspace, Format format) {
  if (format != Format::github && format != Format::sarif) return "";
  const std::filesystem::path root = workspace.root().folder();
  const std::optional<Repository> repository = Repository::find(root);
  return repository ? root.lexically_relative(repository->top()) : "";
}

Exit run(const CheckArguments& arguments) {
  const Workspace workspace(arguments.settings);
  require_something_to_check(arguments, workspace.settings().policy);
  const Project project = weighted(workspace.load_project(), workspace, arguments.weighting);
  const Verdict verdict = verdict_for(arguments, workspace, project);
  if (!verdict.unmatched_patterns.empty()) {
    throw Error(
        fmt::format("the budget for {} matches no file in the graph", verdict.unmatched_patterns.front()),
        "Mend the pattern under [check.max_count] in ripple.toml, or remove it.");
  }
  if (verdict.growth && verdict.growth->compared_files == 0) {
    throw Error("it has no project file in common with the graph, so nothing can be compared",
                "Make both with the same names, relative to the root.",
                {arguments.base.graph.value_or(arguments.baseline.value_or(""))});
  }
  const Style style = output_style(arguments.format);
  print_result(format_check(project, verdict, style, repository_prefix(workspace, style.format)));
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
      format_option(arguments->format, {Format::markdown, Format::github, Format::sarif, Format::junit}),
  };
  return {"check", "Whether fan-out regressed or is over budget, and what caused it",
          "ripple check dependencies.dot --base main.dot --format github",
          own + base_options(arguments->base) + graph_options(arguments->settings),
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
