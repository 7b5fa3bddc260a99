// What turns plain counts into costs: --profile and --history.
#pragma once

#include "src/workspace/workspace.hpp"

namespace ripple {

[[nodiscard]] Project weighted(Project project, const Workspace& workspace,
                               const WeightingSettings& settings);

}  // namespace ripple
