#pragma once

#include "src/workspace/workspace.hpp"

namespace ripple {

[[nodiscard]] Project with_assumptions(Project project, const Workspace& workspace,
                                       const WhatIfSettings& settings);

}  // namespace ripple
