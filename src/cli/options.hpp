// The flags that several commands share.
#pragma once

#include <string_view>

#include "src/cli/command.hpp"

namespace ripple {

/// The flags that ripple.toml can hold too, under the same names: at its top, and under [check].
[[nodiscard]] std::vector<Option> stored_options(Settings& settings);
[[nodiscard]] std::vector<Option> policy_options(PolicySettings& policy);

/// Those of the stored flags that say what a report's counts mean.
[[nodiscard]] std::vector<Option> question_options(Settings& settings);
[[nodiscard]] Option known_only_option(Settings& settings);
[[nodiscard]] Option invalidate_all_option(Settings& settings);
[[nodiscard]] Option tests_option(Settings& settings);
[[nodiscard]] Option root_option(Settings& settings);
[[nodiscard]] Option jobs_option(Settings& settings);
[[nodiscard]] Option no_cache_option(Settings& settings);

/// The GRAPH argument, and all the flags that go with it.
[[nodiscard]] std::vector<Option> graph_options(Settings& settings);
[[nodiscard]] std::vector<Option> base_options(BaseSettings& base);
[[nodiscard]] Option profile_option(WeightingSettings& settings);
/// `--profile` and `--history`.
[[nodiscard]] std::vector<Option> cost_options(WeightingSettings& settings);
[[nodiscard]] std::vector<Option> assumption_options(WhatIfSettings& settings);

}  // namespace ripple
