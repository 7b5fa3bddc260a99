#pragma once

#include <algorithm>
#include <cmath>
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

  /// The most that it lets `before` grow to.
  [[nodiscard]] Weight ceiling_over(Weight before) const {
    constexpr double rounding = 1e-9;
    constexpr double unlimited = 1e18;
    const double by_percent = std::floor(static_cast<double>(before) * percent / 100 + rounding);
    return before + static_cast<Weight>(std::min(std::max(by_percent, std::ceil(minimum) - 1), unlimited));
  }
};

struct CountBudget {
  std::string pattern;
  Weight most;
};

/// What `check` allows.
struct Policy {
  Tolerance file_growth{10, 5, 1};
  Tolerance total_growth{5, 20, 4};
  Tolerance text_growth{10, 1000};  ///< Its minimum is in kilobytes.
  std::vector<CountBudget> max_counts;
  std::optional<double> max_mean;
  std::optional<Weight> max_cycle;
  bool no_new_cycles = false;

  [[nodiscard]] bool has_budgets() const {
    return !max_counts.empty() || max_mean || max_cycle || no_new_cycles;
  }
};

}  // namespace ripple
