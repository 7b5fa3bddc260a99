// What turns plain counts into costs: --profile, --history, and the what-if flags.
#pragma once

#include "src/workspace.hpp"

namespace ripple {

struct WeightingSettings {
  Text profile;
  Number history;
  Texts assume_declared;
  Texts assume_cut;  ///< Pairs.
};

[[nodiscard]] Option profile_option(WeightingSettings& settings);
/// `--profile` and `--history`.
[[nodiscard]] std::vector<Option> cost_options(WeightingSettings& settings);
[[nodiscard]] std::vector<Option> assumption_options(WeightingSettings& settings);

[[nodiscard]] Project weighted(Project project, const Workspace& workspace,
                               const WeightingSettings& settings);

}  // namespace ripple
