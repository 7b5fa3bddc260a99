#include "src/cli/config_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <filesystem>
#include <map>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/model/root.hpp"
#include "analyzer/support/limits.hpp"
#include "analyzer/support/text.hpp"
#include "src/cli/options.hpp"

namespace ripple {
namespace {

class Entry;
using Readers = std::map<std::string, std::function<void(const Entry&)>, std::less<>>;

// A key with its value, which it gives as the type that is asked for, or refuses with its line.
class Entry {
 public:
  Entry(const std::string& path, std::string_view key, const toml::node& value)
      : path_(path), key_(key), value_(value) {}

  [[nodiscard]] std::string key() const { return std::string(key_); }

  [[nodiscard]] bool flag() const {
    if (!value_.is_boolean()) throw must_be("true or false");
    return value_.value_or(false);
  }

  [[nodiscard]] std::uint32_t whole_number() const {
    const std::uint32_t number = value_.is_integer() ? value_.value_or(0U) : 0;
    if (number == 0) throw must_be("a whole number from 1");
    return number;
  }

  [[nodiscard]] double amount() const {
    const double number = value_.is_number() ? value_.value_or(-1.0) : -1;
    if (!(number >= 0)) throw must_be("a number that is not negative");
    return number;
  }

  [[nodiscard]] std::string text(const Texts& choices = {}) const {
    std::string given = value_.value_or(std::string());
    if (!choices.empty() && std::ranges::count(choices, given) == 0)
      throw must_be(fmt::format("one of \"{}\"", fmt::join(choices, "\", \"")));
    if (!value_.is_string()) throw must_be("a string in quotes");
    return given;
  }

  [[nodiscard]] Texts texts() const {
    if (!value_.is_array()) return {text()};
    Texts given;
    for (const toml::node& element : *value_.as_array()) given.push_back(Entry(path_, key_, element).text());
    return given.empty() ? Texts{""} : given;
  }

  [[nodiscard]] std::vector<Entry> entries() const {
    if (!value_.is_table()) throw must_be("a table: a [heading] with `key = value` lines below it");
    std::vector<Entry> all;
    for (const auto& [key, value] : *value_.as_table()) all.emplace_back(path_, key.str(), value);
    return all;
  }

  void read_table(const Readers& readers) const {
    for (const Entry& entry : entries()) {
      const auto reader = readers.find(replaced(entry.key_, "-", "_"));
      if (reader == readers.end()) {
        Texts keys;
        for (const auto& known : readers) keys.push_back(known.first);
        throw entry.wrong(fmt::format("unknown key `{}`", entry.key_),
                          fmt::format("The keys here are: {}.", fmt::join(keys, ", ")));
      }
      reader->second(entry);
    }
  }

 private:
  [[nodiscard]] Error wrong(const std::string& problem, const std::string& remedy) const {
    return {problem, remedy, {path_, value_.source().begin.line}};
  }
  [[nodiscard]] Error must_be(std::string_view expected) const {
    return wrong(fmt::format("`{}` has a value that it cannot take", key_),
                 fmt::format("Give {}.", expected));
  }

  const std::string& path_;
  std::string_view key_;
  const toml::node& value_;
};

// The value is checked even where a flag has overridden it.
void read_option(const Entry& entry, const Option& option) {
  const auto keep_flag = [](auto* target, auto value) {
    if (*target == std::remove_pointer_t<decltype(target)>{}) *target = std::move(value);
  };
  if (Flag* const* flag = std::get_if<Flag*>(&option.target)) keep_flag(*flag, entry.flag());
  if (Text* const* text = std::get_if<Text*>(&option.target)) keep_flag(*text, entry.text(option.choices));
  if (Texts* const* texts = std::get_if<Texts*>(&option.target)) keep_flag(*texts, entry.texts());
  if (Number* const* number = std::get_if<Number*>(&option.target)) keep_flag(*number, entry.whole_number());
  if (Amount* const* amount = std::get_if<Amount*>(&option.target)) keep_flag(*amount, entry.amount());
}

Readers readers_for(const std::vector<Option>& options) {
  Readers readers;
  for (const Option& option : options) {
    std::string key = option.long_name().substr(2);
    std::ranges::replace(key, '-', '_');
    readers.emplace(key, [option](const Entry& entry) { read_option(entry, option); });
  }
  return readers;
}

void read_policy(const Entry& table, PolicySettings& policy) {
  Readers readers = readers_for(policy_options(policy));
  readers["max_count"] = [&](const Entry& budgets) {
    Texts stored;
    for (const Entry& entry : budgets.entries())
      stored.push_back(fmt::format("{}={}", entry.key(), entry.whole_number()));
    if (policy.max_counts.empty()) policy.max_counts = std::move(stored);
  };
  table.read_table(readers);
}

// The parser limits the nesting of values, but recurses once for each part of a dotted key.
void require_short_keys(std::string_view text, const std::string& path) {
  std::uint32_t number = 0;
  for (const std::string_view line : split(text, "\n")) {
    ++number;
    std::uint64_t parts = 1;
    char quote = 0;
    for (std::size_t at = 0; at < line.size() && (quote != 0 || line[at] != '#'); ++at) {
      const char c = line[at];
      if (quote == '"' && c == '\\') ++at;
      if (c == quote || (quote == 0 && (c == '"' || c == '\''))) quote = quote == 0 ? c : '\0';
      if (quote == 0 && (c == '=' || c == ',')) parts = 1;
      if (quote == 0 && c == '.' && ++parts > dotted_key_limit.most)
        throw dotted_key_limit.exceeded({path, number});
    }
  }
}

toml::table parse_toml(const std::string& path) {
  const std::string text = read_text(path);
  if (text.size() > settings_limit.most) throw settings_limit.exceeded({path});
  require_short_keys(text, path);
  try {
    return toml::parse(text, std::string_view(path));
  } catch (const toml::parse_error& failure) {
    throw Error(fmt::format("this is not valid TOML: {}", failure.description()),
                "Write lines such as mode = \"signature\". In paths, use / or single quotes.",
                {path, failure.source().begin.line});
  }
}

}  // namespace

void apply_config_file(const std::string& path, Settings& settings) {
  Readers readers = readers_for(stored_options(settings));
  readers["graph"] = [&](const Entry& entry) {
    const std::string given = joined_path(std::filesystem::path(path).parent_path().native(), entry.text());
    if (!settings.graph) settings.graph = given;
  };
  readers["inputs"] = [&](const Entry& table) {
    for (const Entry& entry : table.entries())
      settings.inputs.emplace_back(entry.key(), entries_of(entry.texts()));
  };
  readers["check"] = [&](const Entry& entry) { read_policy(entry, settings.policy); };
  Entry(path, "", parse_toml(path)).read_table(readers);
}

}  // namespace ripple
