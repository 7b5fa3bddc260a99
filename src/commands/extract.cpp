#include <memory>

#include "analyzer/loaders/dot/dot_writer.hpp"
#include "analyzer/support/text.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/output_file.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"
#include "src/extract/clang/source_graph.hpp"
#include "src/extract/crystal/extractor.hpp"

namespace ripple {
namespace {

struct ExtractArguments {
  Settings settings;
  Texts main_files;
  Text build;
  Text shard;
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

SourceExtraction extraction_for(const ExtractArguments& arguments, bool wants_symbols) {
  const std::string shard = arguments.shard.value_or("1/1");
  const std::vector<std::string_view> parts = split(shard, "/");
  SourceExtraction extraction{*arguments.build, wants_symbols,
                              parse_number<std::uint32_t>(parts.front()).value_or(0),
                              parse_number<std::uint32_t>(parts.back()).value_or(0)};
  if (parts.size() != 2 || extraction.shard == 0 || extraction.shard > extraction.shard_count)
    throw Error("--shard cannot be \"" + shard + '"', "Give K/N, where K is from 1 to N, such as 2/4.");
  return extraction;
}

Command extract_sources_command(Command command, bool wants_symbols) {
  const auto arguments = std::make_shared<ExtractArguments>();
  command.options = {
      required_argument("BUILD", "A build folder with a compile_commands.json, or such a file",
                        arguments->build),
      graph_output_option(arguments->output),
      {"--shard", "K/N", "Only the Kth of N parts. A folder of all the parts reads as the whole graph",
       &arguments->shard},
      root_option(arguments->settings),
      jobs_option(arguments->settings),
      no_cache_option(arguments->settings)};
  command.run = [arguments, wants_symbols] {
    const Workspace workspace = open_workspace(arguments->settings);
    return arguments->write(extract_sources(extraction_for(*arguments, wants_symbols),
                                            workspace.load_options(), workspace.feedback()));
  };
  return command;
}

}  // namespace

Command extract_command() {
  return {.name = "extract",
          .summary = "Write a dependency graph, by asking a compiler",
          .example = "ripple extract crystal src/main.cr",
          .subcommands = {
              extract_crystal_command(),
              extract_sources_command(
                  {"cpp", "A graph of C and C++: the includes, and the declarations that each source uses",
                   "ripple extract cpp build -o dependencies.dot"},
                  true),
              extract_sources_command(
                  {"includes", "A graph of C and C++ with only the includes, which is many times faster",
                   "ripple extract includes build -o includes.dot"},
                  false)}};
}

}  // namespace ripple
