// Commands are data. The argument parser and ripple.toml both work from these descriptions.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analyzer/support/enum_names.hpp"

namespace ripple {

enum class Exit : int { success = 0, negative = 1, error = 2 };

using Text = std::optional<std::string>;
using Texts = std::vector<std::string>;
using Number = std::optional<std::uint32_t>;

struct Option {
  std::string names;  ///< "-o,--output", or "NAME" for a positional argument.
  std::string value_name;
  std::string help;
  std::variant<bool*, Text*, Texts*, Number*> target;
  Texts choices = {};
  bool required = false;
  Text implied_value = {};  ///< For a number that may be left out.
  /// For a first argument that may be left out: whether a word is meant for the next one.
  bool (*passes_on)(std::string_view word) = nullptr;

  /// "N", or "text|json"; empty for a flag.
  [[nodiscard]] std::string value_text() const {
    std::string text = value_name;
    for (const std::string& choice : choices) text.append(text.empty() ? "" : "|").append(choice);
    return text;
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

/// The enumerator that an option with `choices_of<Enum>()` was given.
template <typename Enum>
[[nodiscard]] std::optional<Enum> chosen(const Text& text) {
  return text ? named<Enum>(*text) : std::nullopt;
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
