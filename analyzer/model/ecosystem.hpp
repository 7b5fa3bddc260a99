// What the files of one language are called, and how its code is written. Generic code asks here, and so
// needs to know no file ending and no syntax.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "analyzer/support/glob.hpp"

namespace ripple {

/// All but the name and the syntax are patterns for `matches_base_name`.
struct Ecosystem {
  std::string name = {};  ///< Empty for one that a graph describes itself.
  std::string sources = {};
  /// Found by base name on a search path, and compiled only as a part of a source.
  std::string headers = {};
  /// Found by their path without its ending, as is a folder of that name.
  std::string modules = {};
  /// A change to one affects everything: these in or above the graph's folders, and the next anywhere.
  std::string configuration = {};
  std::string shared_configuration = {};
  /// Code is generated from these. A change to one that the graph lacks affects everything.
  std::string generator_inputs = {};
  /// No build reads these.
  std::string documentation = {};
  /// These two are patterns for whole names, as for Glob: the files that hold tests, and those that a test
  /// runner loads by itself.
  std::string tests = {};
  std::string test_support = {};
  /// How a return type is declared, with `{}` for the type.
  std::string return_syntax = {};

  using Field = std::string Ecosystem::*;

  [[nodiscard]] bool is_code(std::string_view file) const {
    return matches_base_name(sources, file) || matches_base_name(headers, file);
  }

  friend bool operator==(const Ecosystem&, const Ecosystem&) = default;
};

/// By their names in the graph format.
inline constexpr std::array<std::pair<std::string_view, Ecosystem::Field>, 10> ecosystem_fields{{
    {"sources", &Ecosystem::sources},
    {"headers", &Ecosystem::headers},
    {"modules", &Ecosystem::modules},
    {"configuration", &Ecosystem::configuration},
    {"shared_configuration", &Ecosystem::shared_configuration},
    {"generator_inputs", &Ecosystem::generator_inputs},
    {"documentation", &Ecosystem::documentation},
    {"tests", &Ecosystem::tests},
    {"test_support", &Ecosystem::test_support},
    {"return_syntax", &Ecosystem::return_syntax},
}};

/// The first ecosystem whose patterns of this kind match the file, or null.
[[nodiscard]] inline const Ecosystem* ecosystem_where(std::span<const Ecosystem> ecosystems,
                                                      Ecosystem::Field patterns, std::string_view file) {
  for (const Ecosystem& ecosystem : ecosystems) {
    if (matches_base_name(ecosystem.*patterns, file)) return &ecosystem;
  }
  return nullptr;
}

}  // namespace ripple
