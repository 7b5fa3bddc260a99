#pragma once

#include <string>

#include "analyzer/impact/why.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// The result of `why`.
[[nodiscard]] std::string format_why(const Graph& graph, const WhyAnswer& answer, Style style);

}  // namespace ripple
