#pragma once

#include <string>

#include "analyzer/impact/text.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// The result of `report --by`. The totals are bytes or, if `in_time`, microseconds.
[[nodiscard]] std::string format_header_costs(const Graph& graph, const std::vector<HeaderCost>& rows,
                                              bool in_time, Format format);

}  // namespace ripple
