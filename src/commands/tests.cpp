#include <memory>

#include "analyzer/loaders/io/files.hpp"
#include "reports/tests_report.hpp"
#include "src/cli/change_options.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"
#include "src/extract/tests/build_tests.hpp"
#include "src/workspace/test_files.hpp"

namespace ripple {
namespace {

struct TestsArguments {
  Settings settings;
  ChangeArguments change;
  Text format;
};

Graph with_tests(Graph graph, const Workspace& workspace) {
  if (!graph.has_any(Kind::test) && is_folder(workspace.graph_path()))
    graph = with_tests_of_build(graph, workspace.graph_path(), workspace.root());
  if (!graph.has_any(Kind::test) || !workspace.settings().tests.empty())
    graph = with_test_files(graph, find_test_files(workspace, graph));
  if (graph.has_any(Kind::test)) return graph;
  throw Error(
      "no tests were found",
      "Give a build folder that CTest or Meson has tests in, or name the test files with --tests GLOB.");
}

Exit run(const TestsArguments& arguments) {
  Texts names = arguments.change.files;
  Settings flags = arguments.settings;
  note_unused(flags, "--mode --edit --project --exclude --count --all", "on tests");
  flags.mode = "file";
  const Workspace workspace = open_workspace(flags, names);
  auto [followed, changes] = follow_changes(workspace, arguments.change, std::move(names),
                                            [&](const Graph& graph) { return with_tests(graph, workspace); });
  const Graph& graph = followed.graph();
  std::erase_if(changes.not_in_graph,
                [&](const std::string& name) { return !could_be_read_by_tests(name, workspace, graph); });
  const TestChoice choice = choose_tests(followed, changes, workspace.settings().known_only.value_or(false));
  for (const std::string& note : notes_on(graph, choice)) print_note(note);
  print_result(format_tests(graph, choice, output_style(arguments.format).format,
                            arguments.change.nul_separated.value_or(false)));
  return Exit::success;
}

}  // namespace

Command tests_command() {
  const auto arguments = std::make_shared<TestsArguments>();
  return {
      "tests", "The tests that can behave differently after a change",
      "ripple tests build --since origin/main\nctest --test-dir build -R \"$(ripple tests build --since "
      "origin/main --format regex)\"",
      graph_options(arguments->settings) + change_options(arguments->change, arguments->settings) +
          std::vector{tests_option(arguments->settings), format_option(arguments->format, {Format::regex})},
      [arguments] { return run(*arguments); }};
}

}  // namespace ripple
