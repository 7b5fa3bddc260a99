#include "src/config_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <filesystem>

#include "analyzer/error.hpp"
#include "analyzer/loaders/files.hpp"
#include "analyzer/root.hpp"

namespace ripple {
namespace {

std::string key_of(const Option& option) { return option.names.substr(option.names.rfind("--") + 2); }

// One `key = value` line.
struct Entry {
  const std::string& path;
  std::string_view key;
  const toml::node& value;

  [[nodiscard]] Error wrong(const std::string& problem, const std::string& remedy) const {
    return {problem, remedy, {path, value.source().begin.line}};
  }
  [[nodiscard]] Error must_be(std::string_view expected) const {
    return wrong(fmt::format("`{}` has a value that it cannot take", key), fmt::format("Give {}.", expected));
  }

  void read(bool& target, const Option& /*option*/) const {
    if (!value.is_boolean()) throw must_be("true or false");
    target = target || value.value_or(false);
  }

  void read(Number& target, const Option& /*option*/) const {
    const Number number = value.is_integer() ? value.value<std::uint32_t>() : std::nullopt;
    if (number.value_or(0) == 0) throw must_be("a whole number from 1");
    if (!target) target = number;
  }

  void read(Text& target, const Option& option) const {
    const Text text = value.value<std::string>();
    if (!option.choices.empty() && std::ranges::count(option.choices, text.value_or("")) == 0) {
      throw must_be(fmt::format("one of \"{}\"", fmt::join(option.choices, "\", \"")));
    }
    if (!text) throw must_be("a string in quotes");
    if (!target) target = text;
  }

  void read(Texts& target, const Option& /*option*/) const {
    Texts texts;
    const auto add = [&](const toml::node& element) {
      if (!element.is_string()) throw must_be("a list of strings, such as [\"src/**\"]");
      texts.push_back(element.value_or(std::string()));
    };
    if (const toml::array* const list = value.as_array()) {
      std::ranges::for_each(*list, add);
    } else {
      add(value);
    }
    if (target.empty()) target = texts;
  }
};

void read_table(const std::string& path, const toml::table& table, const std::vector<Option>& options) {
  for (const auto& [key, value] : table) {
    const Entry entry{path, key.str(), value};
    const auto option = std::ranges::find(options, entry.key, key_of);
    if (option == options.end()) {
      Texts keys;
      std::ranges::transform(options, std::back_inserter(keys), key_of);
      throw entry.wrong(fmt::format("unknown key `{}`", entry.key),
                        fmt::format("The keys are: {}.", fmt::join(keys, ", ")));
    }
    std::visit([&](auto* target) { entry.read(*target, *option); }, option->target);
  }
}

toml::table parse_toml(const std::string& path) {
  try {
    return toml::parse(read_text(path), std::string_view(path));
  } catch (const toml::parse_error& failure) {
    throw Error(fmt::format("this is not valid TOML: {}", failure.description()),
                "Write lines such as mode = \"signature\". In paths, use / or single quotes.",
                {path, failure.source().begin.line});
  }
}

}  // namespace

void apply_config_file(const std::string& path, Settings& settings) {
  Text graph;
  read_table(path, parse_toml(path),
             stored_options(settings) + std::vector<Option>{{"--graph", "", "", &graph}});
  if (graph && !settings.graph)
    settings.graph = joined_path(std::filesystem::path(path).parent_path().native(), *graph);
}

}  // namespace ripple
