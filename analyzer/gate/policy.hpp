#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyzer/support/weight.hpp"

namespace ripple {

/// Growth fails when it is more than `percent` and also at least `minimum`.
struct Tolerance {
  double percent;
  double minimum;              ///< In files.
  double minimum_seconds = 0;  ///< Instead, with a profile.
};

struct CountBudget {
  std::string pattern;
  Weight most;
};

/// What `check` allows.
struct Policy {
  Tolerance file_growth{10, 5, 1};
  Tolerance total_growth{5, 20, 4};
  std::vector<CountBudget> max_counts;
  std::optional<double> max_mean;
  std::optional<Weight> max_cycle;
  bool no_new_cycles = false;

  [[nodiscard]] bool has_budgets() const {
    return !max_counts.empty() || max_mean || max_cycle || no_new_cycles;
  }
};

}  // namespace ripple
