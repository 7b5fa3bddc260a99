// What turns plain counts into costs: --profile and --history.
#pragma once

#include "src/workspace/workspace.hpp"

namespace ripple {

struct WeightingSettings {
  Text profile;
  Number history;
};

[[nodiscard]] Option profile_option(WeightingSettings& settings);
/// `--profile` and `--history`.
[[nodiscard]] std::vector<Option> cost_options(WeightingSettings& settings);

[[nodiscard]] Project weighted(Project project, const Workspace& workspace,
                               const WeightingSettings& settings);

}  // namespace ripple
