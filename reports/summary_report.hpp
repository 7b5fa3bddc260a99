#pragma once

#include <string>

#include "analyzer/impact/summary.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// The result of `summary`.
[[nodiscard]] std::string format_summary(const Project& project, const Summary& summary, Style style);

}  // namespace ripple
