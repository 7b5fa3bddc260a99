#include "analyzer/support/glob.hpp"

#include <fnmatch.h>
#include <strings.h>

#include <algorithm>

#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {

Glob::Glob(std::string_view pattern) : literal_(pattern) {
  std::ranges::replace(literal_, '\\', '/');
  while (literal_.starts_with("./")) literal_.erase(0, 2);
  if (literal_.size() > 1 && literal_.ends_with('/')) literal_.pop_back();
  if (literal_ == "." || literal_.empty()) literal_ = std::string("*");

  // fnmatch knows no `**/`, so each one doubles the patterns: with a folder, and without.
  constexpr std::size_t most_alternatives = 256;
  alternatives_.emplace_back();
  std::string_view rest = literal_;
  for (std::size_t stars = rest.find("**/"); stars != std::string_view::npos; stars = rest.find("**/")) {
    const std::size_t count = alternatives_.size();
    if (count == most_alternatives)
      throw Error("the pattern " + literal_ + " has more than 8 `**/`", "Use fewer.");
    for (std::size_t index = 0; index < count; ++index) {
      alternatives_[index] += rest.substr(0, stars);
      alternatives_.push_back(alternatives_[index] + "*/");
    }
    rest.remove_prefix(stars + 3);
  }
  for (std::string& alternative : alternatives_) alternative += rest;
}

bool Glob::matches(std::string_view name) const {
  if (name.starts_with(literal_) && (name.size() == literal_.size() || name[literal_.size()] == '/'))
    return true;
  const std::string terminated(name);
  // With a wildcard, a match of a leading folder would let `*.js` take `chart.js/README`.
  return std::ranges::any_of(alternatives_, [&](const std::string& pattern) {
    const bool names_folder = pattern.find_first_of("*?[", pattern.rfind('/') + 1) == std::string::npos;
    return fnmatch(pattern.c_str(), terminated.c_str(), names_folder ? FNM_LEADING_DIR : 0) == 0;
  });
}

bool matches_base_name(std::string_view patterns, std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  const auto is_literal = [](std::string_view text) {
    return std::ranges::none_of(text, [](char c) { return c == '*' || c == '?' || c == '['; });
  };
  return any_word(patterns, [&](std::string_view pattern) {
    if (is_literal(pattern)) return pattern == name;
    const std::string_view ending = pattern.substr(1);
    if (!pattern.starts_with("*.") || !is_literal(ending))
      return fnmatch(std::string(pattern).c_str(), std::string(name).c_str(), 0) == 0;
    return name.size() >= ending.size() &&
           strncasecmp(name.data() + name.size() - ending.size(), ending.data(), ending.size()) == 0;
  });
}

}  // namespace ripple
