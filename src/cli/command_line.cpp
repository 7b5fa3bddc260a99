// The only file that uses CLI11, which is slow to compile.
#include "src/cli/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"
#include "analyzer/support/tracing.hpp"
#include "src/cli/progress.hpp"
#include "src/cli/terminal.hpp"

namespace ripple {
namespace {

void store(const Option& option, const std::string& value) {
  const std::string name = option.long_name();
  if (!option.choices.empty() && std::ranges::count(option.choices, value) == 0) {
    throw Error(fmt::format("{} cannot be \"{}\"", name, value),
                fmt::format("Use one of: {}.", fmt::join(option.choices, ", ")));
  }
  if (Text* const* text = std::get_if<Text*>(&option.target)) **text = value;
  if (Texts* const* texts = std::get_if<Texts*>(&option.target)) (*texts)->push_back(value);
  if (Number* const* number = std::get_if<Number*>(&option.target)) {
    **number = parse_number<std::uint32_t>(value);
    if (**number == std::nullopt || **number == 0U) {
      throw Error(fmt::format("{} cannot be \"{}\"", name, value), "Give a whole number from 1.");
    }
  }
  if (Amount* const* amount = std::get_if<Amount*>(&option.target)) {
    **amount = parse_number<double>(value);
    if (!(**amount >= 0.0))
      throw Error(fmt::format("{} cannot be \"{}\"", name, value), "Give a number that is not negative.");
  }
}

void add_option(CLI::App& app, const Option& option) {
  if (Flag* const* flag = std::get_if<Flag*>(&option.target)) {
    app.add_flag_function(
           option.names + (option.negation.empty() ? "" : ",!" + option.negation),
           [flag = *flag](std::int64_t count) { *flag = count > 0; }, option.help)
        ->take_last();
    return;
  }
  const auto store_all = [&option](const CLI::results_t& values) {
    for (const std::string& value : values) store(option, value);
    return true;
  };
  CLI::Option* const added = app.add_option(option.names, CLI::callback_t(store_all), option.help);
  added->type_name(option.value_text());
  added->required(option.required && !option.follows_graph);
  if (!std::holds_alternative<Texts*>(option.target)) {
    added->take_last();
  } else if (option.is_positional()) {
    added->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args()->take_all();
  } else {
    added->type_size(static_cast<int>(split(option.value_name, " ").size()))->take_all();
  }
}

// Describing the options of every command would take a tenth of a small run.
void describe_to(CLI::App& app, const Command& command, const Texts& words, const Command*& chosen_command) {
  app.footer(fmt::format("Example:\n  {}", fmt::join(split(command.example, "\n"), "\n  ")));
  for (const Option& option : command.options) add_option(app, option);
  if (command.run) app.callback([&] { chosen_command = &command; });
  app.require_subcommand(0, 1);
  for (const Command& subcommand : command.subcommands) {
    CLI::App& described = *app.add_subcommand(subcommand.name, subcommand.summary);
    if (std::ranges::count(words, subcommand.name) > 0)
      describe_to(described, subcommand, words, chosen_command);
  }
}

// `--history graph.dot` must not take the graph for its number, so a value that is left out is put in here.
Texts with_implied_values(const Command& program, std::span<const char* const> arguments) {
  std::map<std::string, std::string> implied;
  for (const Command& command : program.subcommands) {
    for (const Option& option : command.options) {
      if (option.implied_value) implied[option.names] = *option.implied_value;
    }
  }
  Texts words;
  for (std::size_t index = 1; index < arguments.size(); ++index) {
    const auto found = implied.find(words.emplace_back(arguments[index]));
    const bool has_number = index + 1 < arguments.size() && parse_number<std::int64_t>(arguments[index + 1]);
    if (found != implied.end() && !has_number) words.push_back(found->second);
  }
  return words;
}

std::string help_remedy(const CLI::App& program) {
  std::string words = program.get_name();
  const CLI::App* app = &program;
  while (!app->get_subcommands().empty()) {
    app = app->get_subcommands().front();
    words.append(" ").append(app->get_name());
  }
  Texts commands;
  for (const CLI::App* command : app->get_subcommands({})) commands.push_back(command->get_name());
  if (commands.empty()) return fmt::format("See `{} --help`.", words);
  return fmt::format("After `{0}` comes one of: {1}. See `{0} --help`.", words, fmt::join(commands, ", "));
}

}  // namespace

Exit run_command_line(const Command& program, std::span<const char* const> arguments) {
  CLI::App app(program.summary, program.name);
  app.set_version_flag("--version", "ripple " RIPPLE_VERSION);
  const Command* command = nullptr;
  const Texts words = with_implied_values(program, arguments);
  describe_to(app, program, words, command);
  try {
    app.parse(Texts(words.rbegin(), words.rend()));
  } catch (const CLI::CallForVersion& version) {
    print_result(std::string(version.what()) + '\n');
    return Exit::success;
  } catch (const CLI::CallForHelp&) {
    print_result(app.help());
    return Exit::success;
  } catch (const CLI::ParseError& mistake) {
    throw Error(mistake.what(), help_remedy(app));
  }
  if (command == nullptr) throw Error("a command is needed", help_remedy(app));
  const Span span(command->name, Caller(), [&] {
    return TraceFields{{"arguments", fmt::to_string(fmt::join(arguments.subspan(1), " "))}};
  });
  const Progress progress("Running " + command->name);
  return command->run();
}

}  // namespace ripple
