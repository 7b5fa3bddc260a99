#include <memory>

#include "src/commands/commands.hpp"
#include "src/crystal/extractor.hpp"
#include "src/output_file.hpp"
#include "src/workspace.hpp"

namespace ripple {
namespace {

struct ExtractArguments {
  Settings settings;
  Text input;
  Text output;
  Texts defines;

  [[nodiscard]] Exit write(const std::string& graph) const {
    write_output(output.value_or(std::string(default_graph_name)), graph);
    return Exit::success;
  }
};

Command extract_crystal_command() {
  const auto arguments = std::make_shared<ExtractArguments>();
  return {"crystal",
          "A graph of symbols, from the installed Crystal compiler. This runs the program's macros",
          "ripple extract crystal src/main.cr -o dependencies.dot",
          {required_argument("MAIN", "The program's main .cr file", arguments->input),
           graph_output_option(arguments->output),
           {"-D,--define", "FLAG", "A compile-time flag, as for crystal build; may be repeated",
            &arguments->defines},
           root_option(arguments->settings)},
          [arguments] {
            const std::string root = Workspace(arguments->settings).root().absolute(".");
            return arguments->write(extract_crystal(*arguments->input, arguments->defines, root));
          }};
}

}  // namespace

Command extract_command() {
  return {.name = "extract",
          .summary = "Write a dependency graph, by asking a compiler",
          .example = "ripple extract crystal src/main.cr",
          .subcommands = {extract_crystal_command()}};
}

}  // namespace ripple
