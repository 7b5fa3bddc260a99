#include <memory>

#include "analyzer/loaders/dot/dot_writer.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/output_file.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"
#include "src/extract/clang/include_graph.hpp"
#include "src/extract/crystal/extractor.hpp"

namespace ripple {
namespace {

struct ExtractArguments {
  Settings settings;
  Texts main_files;
  Text database;
  Text output;
  Texts defines;

  [[nodiscard]] Exit write(const Graph& graph) const {
    write_output(output.value_or(std::string(default_graph_name)), write_dot(graph), graph.gaps());
    if (!output) print_note(std::string("wrote ").append(default_graph_name));
    return Exit::success;
  }
};

Command extract_crystal_command() {
  const auto arguments = std::make_shared<ExtractArguments>();
  return {"crystal",
          "A graph of symbols, from the installed Crystal compiler. This runs the program's macros",
          "ripple extract crystal src/main.cr -o dependencies.dot",
          {{"MAIN",
            "",
            "The program's main .cr file, or several, such as a library's specs",
            &arguments->main_files,
            {},
            true},
           graph_output_option(arguments->output),
           {"-D,--define", "FLAG", "A compile-time flag, as for crystal build; may be repeated",
            &arguments->defines},
           root_option(arguments->settings)},
          [arguments] {
            const Workspace workspace = open_workspace(arguments->settings);
            return arguments->write(extract_crystal(arguments->main_files, arguments->defines,
                                                    workspace.root(), workspace.feedback()));
          }};
}

Command extract_includes_command() {
  const auto arguments = std::make_shared<ExtractArguments>();
  return {"includes",
          "Who includes whom in a C or C++ project, from clang's preprocessor",
          "ripple extract includes build/compile_commands.json -o includes.dot",
          {required_argument("DATABASE", "A compile_commands.json", arguments->database),
           graph_output_option(arguments->output), root_option(arguments->settings),
           jobs_option(arguments->settings)},
          [arguments] {
            const Workspace workspace = open_workspace(arguments->settings);
            return arguments->write(extract_includes(*arguments->database, workspace.root(),
                                                     workspace.settings().jobs.value_or(0),
                                                     workspace.feedback()));
          }};
}

}  // namespace

Command extract_command() {
  return {.name = "extract",
          .summary = "Write a dependency graph, by asking a compiler",
          .example = "ripple extract crystal src/main.cr",
          .subcommands = {extract_crystal_command(), extract_includes_command()}};
}

}  // namespace ripple
