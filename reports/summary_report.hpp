#pragma once

#include <string>

#include "analyzer/summary.hpp"
#include "reports/style.hpp"

namespace ripple {

/// The result of `summary`.
[[nodiscard]] std::string format_summary(const Project& project, const Summary& summary, Style style);

}  // namespace ripple
