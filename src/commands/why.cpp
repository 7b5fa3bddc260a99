#include <memory>

#include "reports/chain_report.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"
#include "src/workspace/file_lookup.hpp"
#include "src/workspace/followed_graph.hpp"

namespace ripple {
namespace {

struct WhyArguments {
  Settings settings;
  Text changed;
  Text affected;
  BaseSettings base;
  Text format;
};

Exit run(const WhyArguments& arguments) {
  const Workspace workspace(arguments.settings);
  const Subject subject(workspace, arguments.base);
  const Graph& graph = subject.graph();
  const FileLookup lookup(graph, workspace.root());
  WhyAnswer answer{
      workspace.question(), lookup.named(*arguments.changed), lookup.named(*arguments.affected), {}};
  const Flow flow(graph, answer.question.mode);
  const std::vector<Edit> edits = subject.edits({&answer.changed, 1});
  const ChainFinder from_changed(graph, flow, edits, answer.changed);
  answer.chain = from_changed.chain_to(answer.target);
  answer.changed_is_edited = from_changed.affects(answer.changed);
  if (!answer.chain.affected && subject.comparison()) {
    const Chain other = ChainFinder(graph, flow, edits).chain_to(answer.target);
    if (other.affected) answer.other_cause = other.steps.front();
  }
  print_result(format_why(graph, answer, output_style(arguments.format)));
  return answer.chain.affected ? Exit::success : Exit::negative;
}

}  // namespace

Command why_command() {
  const auto arguments = std::make_shared<WhyArguments>();
  const std::vector<Option> own{
      required_argument("CHANGED", "The file that changes", arguments->changed),
      required_argument("AFFECTED", "The file to explain", arguments->affected),

      format_option(arguments->format),
  };
  return {"why", "A shortest chain that carries a change from one file to another",
          "ripple why dependencies.dot src/baz.cr src/foo.cr --mode signature",
          graph_options(arguments->settings, true) + own + base_options(arguments->base),
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
