#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analyzer/support/text.hpp"
#include "src/manual/manual.hpp"

namespace ripple {
namespace {

// Each command that has commands of its own, with the words that lead to it.
std::vector<Runnable> command_groups(const Command& program) {
  std::vector<Runnable> groups;
  for (const Command& command : program.subcommands) {
    if (!command.run) groups.push_back({command.name, &command});
  }
  groups.push_back({"", &program});
  return groups;
}

std::string case_pattern(const std::string& words) {
  return words.empty() ? "*" : fmt::format("\"{} \"*", words);
}

std::string zsh_quoted(std::string_view text) { return fmt::format("'{}'", replaced(text, "'", "'\\''")); }

std::string zsh_specs(const Option& option) {
  const bool repeats = std::holds_alternative<Texts*>(option.target);
  if (option.is_positional())
    return fmt::format(" \\\n      '{}:{}:_files'", repeats ? "*" : "", option.names);
  const std::string action =
      option.choices.empty() ? "_files" : fmt::format("({})", fmt::join(option.choices, " "));
  const std::string value = option.value_text().empty() ? "" : ":value:" + action;
  std::string specs;
  const std::string names = option.all_names();
  for (const std::string_view name : split(names, ",")) {
    specs.append(" \\\n      ")
        .append(zsh_quoted(fmt::format("{}{}[{}]{}", repeats ? "*" : "", name, option.help, value)));
  }
  return specs;
}

}  // namespace

std::string bash_completion(const Command& program) {
  std::string cases;
  for (const auto& [words, command] : runnable_commands(program)) {
    std::string flags = "--help";
    std::string choices;
    for (const Option& option : command->options) {
      if (!option.is_positional()) flags.append(" ").append(replaced(option.all_names(), ",", " "));
      if (!option.choices.empty())
        choices += fmt::format("        {}) words='{}' ;;\n", option.names, fmt::join(option.choices, " "));
    }
    cases += fmt::format(
        "    {})\n      case $3 in\n{}        *) [[ $2 != -* ]] || words='{}' ;;\n      esac ;;\n",
        case_pattern(words), choices, flags);
  }
  for (const auto& [words, group] : command_groups(program)) {
    std::string names = "--help";
    for (const Command& command : group->subcommands) names.append(" ").append(command.name);
    cases += fmt::format("    {}) words='{}' ;;\n", case_pattern(words), names);
  }
  return fmt::format(R"sh(_ripple() {{
  local words=
  case "${{COMP_WORDS[*]:1:COMP_CWORD-1}} " in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _ripple ripple
)sh",
                     cases);
}

std::string zsh_completion(const Command& program) {
  std::string cases;
  for (const auto& [words, command] : runnable_commands(program)) {
    cases +=
        fmt::format("  {0})\n    shift {1} words; (( CURRENT -= {1} ))\n    _arguments '--help[Show help]'",
                    case_pattern(words), split(words, " ").size());
    for (const Option& option : command->options) cases += zsh_specs(option);
    cases += " ;;\n";
  }
  for (const auto& [words, group] : command_groups(program)) {
    cases += fmt::format("  {})\n    local -a choices=(\n", case_pattern(words));
    for (const Command& command : group->subcommands)
      cases += fmt::format("      {}\n", zsh_quoted(command.name + ':' + command.summary));
    cases += "    )\n    _describe command choices ;;\n";
  }
  return fmt::format("#compdef ripple\n\ncase \"${{words[2,CURRENT-1]}} \" in\n{}esac\n", cases);
}

}  // namespace ripple
