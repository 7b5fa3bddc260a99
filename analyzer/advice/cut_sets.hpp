#pragma once

#include <vector>

#include "analyzer/advice/plan.hpp"

namespace ripple {

/// Sets of at most `most` dependencies that may save much when cut together, though none does alone.
/// The most promising come first.
[[nodiscard]] std::vector<std::vector<Fix>> propose_cut_sets(const Plan& plan, std::size_t most);

}  // namespace ripple
