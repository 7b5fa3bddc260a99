#pragma once

#include "src/workspace/workspace.hpp"

namespace ripple {

struct WhatIfSettings {
  Texts assume_declared;
  Texts assume_cut;  ///< Pairs.
};

[[nodiscard]] std::vector<Option> assumption_options(WhatIfSettings& settings);
[[nodiscard]] Project with_assumptions(Project project, const Workspace& workspace,
                                       const WhatIfSettings& settings);

}  // namespace ripple
