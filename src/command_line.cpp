// The only file that uses CLI11, which is slow to compile.
#include "src/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "analyzer/error.hpp"
#include "analyzer/text.hpp"
#include "src/terminal.hpp"

namespace ripple {
namespace {

void store(const Option& option, const std::string& value) {
  const std::string name = option.names.substr(option.names.rfind(',') + 1);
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
}

void add_option(CLI::App& app, const Option& option) {
  if (bool* const* flag = std::get_if<bool*>(&option.target)) {
    app.add_flag_callback(
        option.names, [flag = *flag] { *flag = true; }, option.help);
    return;
  }
  const auto store_all = [&option](const CLI::results_t& values) {
    for (const std::string& value : values) store(option, value);
    return true;
  };
  CLI::Option* const added = app.add_option(option.names, CLI::callback_t(store_all), option.help);
  added->type_name(option.choices.empty() ? option.value_name
                                          : fmt::format("{}", fmt::join(option.choices, "|")));
  added->required(option.required);
  if (!std::holds_alternative<Texts*>(option.target)) {
    added->take_last();
  } else if (option.is_positional()) {
    added->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args()->take_all();
  } else {
    added->take_all();
  }
}

void describe_to(CLI::App& app, const Command& command, const Command*& chosen_command) {
  app.footer(fmt::format("Example:\n  {}", fmt::join(split(command.example, "\n"), "\n  ")));
  for (const Option& option : command.options) add_option(app, option);
  if (command.run) app.callback([&] { chosen_command = &command; });
  app.require_subcommand(0, 1);
  for (const Command& subcommand : command.subcommands) {
    describe_to(*app.add_subcommand(subcommand.name, subcommand.summary), subcommand, chosen_command);
  }
}

std::string help_remedy(const CLI::App& program) {
  std::string words = program.get_name();
  for (const CLI::App* app = &program; !app->get_subcommands().empty();) {
    app = app->get_subcommands().front();
    words.append(" ").append(app->get_name());
  }
  return fmt::format("See `{} --help`.", words);
}

}  // namespace

Exit run_command_line(const Command& program, std::span<const char* const> arguments) {
  CLI::App app(program.summary, program.name);
  app.set_version_flag("--version", "ripple " RIPPLE_VERSION);
  const Command* command = nullptr;
  describe_to(app, program, command);
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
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
  return command->run();
}

}  // namespace ripple
