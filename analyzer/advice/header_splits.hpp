#pragma once

#include "analyzer/advice/advice.hpp"
#include "analyzer/advice/include_model.hpp"

namespace ripple {

/// The headers whose includers use the most different parts, best first.
[[nodiscard]] std::vector<HeaderToSplit> find_splits(const IncludeModel& model,
                                                     const ByFile<Weight>& importance, std::size_t most);

}  // namespace ripple
