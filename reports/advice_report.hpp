#pragma once

#include <string>

#include "analyzer/advice/advice.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// The result of `advise`.
[[nodiscard]] std::string format_advice(const Project& project, const Advice& advice, Style style);

/// Where to make a step's edit, and what it is. Both are printable.
[[nodiscard]] std::string place_of_step(const Graph& graph, const AdviceStep& step);
[[nodiscard]] std::string describe_fix(const Graph& graph, const AdviceStep& step);

/// The percentage that a step and those before it save.
[[nodiscard]] std::string saved_by(const Advice& advice, const AdviceStep& step);

}  // namespace ripple
