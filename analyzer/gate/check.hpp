#pragma once

#include "analyzer/gate/baseline.hpp"
#include "analyzer/gate/policy.hpp"
#include "analyzer/gate/verdict.hpp"

namespace ripple {

// Each throws if a budget matches no file, or if gaps leave too little for a pass.

/// Only the budgets. With nothing to compare with, every cycle is new.
[[nodiscard]] Verdict check_budgets(const Project& project, Question question, const Policy& policy);

/// The budgets, the growth since `base`, and its causes.
[[nodiscard]] Verdict check_against(const Graph& base, const Project& project, Question question,
                                    const Policy& policy);

/// The budgets, and the growth since a saved report.
[[nodiscard]] Verdict check_against(const Baseline& baseline, const Project& project, Question question,
                                    const Policy& policy);

}  // namespace ripple
