// Commands are data. The argument parser and ripple.toml both work from these descriptions.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "src/workspace/settings.hpp"

namespace ripple {

enum class Exit : int { success = 0, negative = 1, error = 2 };

struct Option {
  std::string names;  ///< "-o,--output", or "NAME" for a positional argument.
  std::string value_name;
  std::string help;
  std::variant<Flag*, Text*, Texts*, Number*, Amount*> target;
  Texts choices = {};
  bool required = false;
  Text implied_value = {};    ///< For a number that may be left out.
  std::string negation = {};  ///< For a flag that ripple.toml can set: the one that undoes it.
  /// For a required argument after GRAPH. The command checks for it, since GRAPH may be left out.
  bool follows_graph = false;

  /// "N", or "text|json"; empty for a flag.
  [[nodiscard]] std::string value_text() const {
    std::string text = value_name;
    for (const std::string& choice : choices) text.append(text.empty() ? "" : "|").append(choice);
    return text;
  }
  [[nodiscard]] std::string all_names() const { return negation.empty() ? names : names + ',' + negation; }
  [[nodiscard]] std::string long_name() const { return names.substr(names.rfind(',') + 1); }
  [[nodiscard]] bool is_given() const {
    return std::visit([]<typename Value>(const Value* value) { return *value != Value(); }, target);
  }
  [[nodiscard]] bool is_positional() const { return !names.starts_with('-'); }
};

struct Command {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Option> options = {};
  std::function<Exit()> run = {};  ///< Owns what the options point to.
  std::vector<Command> subcommands = {};
};

template <typename Enum>
[[nodiscard]] Texts choices_of() {
  return {enum_names<Enum>.begin(), enum_names<Enum>.end()};
}

[[nodiscard]] inline Option argument_after_graph(std::string name, std::string help, Text& target) {
  return {.names = std::move(name),
          .help = std::move(help),
          .target = &target,
          .required = true,
          .follows_graph = true};
}

[[nodiscard]] inline Option required_argument(std::string name, std::string help, Text& target) {
  return {std::move(name), "", std::move(help), &target, {}, true};
}

[[nodiscard]] inline std::vector<Option> operator+(std::vector<Option> first,
                                                   const std::vector<Option>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace ripple
