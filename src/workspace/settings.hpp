// What the user chose, by flag or in ripple.toml. A value that is absent or empty was not chosen.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analyzer/support/enum_names.hpp"

namespace ripple {

using Flag = std::optional<bool>;
using Text = std::optional<std::string>;
using Texts = std::vector<std::string>;
using Number = std::optional<std::uint32_t>;  ///< From 1.
using Amount = std::optional<double>;         ///< Not negative.

/// The enumerator that a text names.
template <typename Enum>
[[nodiscard]] std::optional<Enum> chosen(const Text& text) {
  return text ? named<Enum>(*text) : std::nullopt;
}

/// A list that was chosen to be empty holds one empty text.
[[nodiscard]] inline Texts entries_of(Texts list) {
  std::erase(list, "");
  return list;
}

struct PolicySettings {
  Amount file_growth_percent;
  Amount file_growth_min;
  Amount file_growth_min_seconds;
  Amount total_growth_percent;
  Amount total_growth_min;
  Amount total_growth_min_seconds;
  Amount text_growth_percent;
  Amount text_growth_min;
  Amount max_mean;
  Number max_cycle;
  Flag no_new_cycles;
  Texts max_counts;  ///< Each is PATTERN=COUNT.
};

struct Settings {
  Text graph;
  Text root;
  Text config;
  Text mode;
  Text edit;
  Text edges;
  Text names;
  Text dialect;
  Texts project;
  Texts exclude;
  Text count;
  Flag all;
  Number jobs;
  Flag no_cache;
  Flag known_only;
  Texts invalidate_all;
  Texts tests;
  std::vector<std::pair<std::string, Texts>> inputs;  ///< Readers, and what they read.
  PolicySettings policy;
};

struct BaseSettings {
  Text graph;
  Text root;
};

struct WeightingSettings {
  Text profile;
  Number history;
};

struct WhatIfSettings {
  Texts assume_declared;
  Texts assume_cut;  ///< Pairs.
};

}  // namespace ripple
