#include <memory>

#include "reports/chain_report.hpp"
#include "src/commands/commands.hpp"
#include "src/terminal.hpp"
#include "src/workspace.hpp"

namespace ripple {
namespace {

struct WhyArguments {
  Settings settings;
  Text changed;
  Text affected;
  Text format;
};

Exit run(const WhyArguments& arguments) {
  const Workspace workspace(arguments.settings);
  const Graph graph = workspace.load(*workspace.settings().graph);
  const Question question = workspace.question();
  const FileId changed = workspace.file_named(graph, *arguments.changed);
  const FileId target = workspace.file_named(graph, *arguments.affected);
  const Chain chain =
      find_chain(graph, Flow(graph, question.mode), edits_in(graph, {&changed, 1}, question.edit), target);
  print_result(format_chain(graph, question, changed, target, chain, output_style(arguments.format)));
  return chain.affected ? Exit::success : Exit::negative;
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
          graph_options(arguments->settings, true) + own, [arguments] { return run(*arguments); }};
}

}  // namespace ripple
