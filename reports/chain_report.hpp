#pragma once

#include <string>

#include "analyzer/chain.hpp"
#include "reports/style.hpp"

namespace ripple {

/// The result of `why`.
[[nodiscard]] std::string format_chain(const Graph& graph, Question question, FileId changed, FileId target,
                                       const Chain& chain, Style style);

/// What let the change through a step, or stopped it. Empty where the mode leaves nothing to say.
[[nodiscard]] std::string describe_passage(const Graph& graph, const Step& step);

}  // namespace ripple
