#pragma once

#include <string>

#include "analyzer/advice/explanation.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// The result of `explain`.
[[nodiscard]] std::string format_explanation(const Project& project, const Explanation& explanation,
                                             Style style);

}  // namespace ripple
