#pragma once

#include "analyzer/advice/advice.hpp"
#include "reports/format/json.hpp"

namespace ripple {

/// `total_before` and `steps`, for `advise` and `explain`.
[[nodiscard]] Json json_advice(const Project& project, const Advice& advice);

}  // namespace ripple
