#pragma once

#include <string>

#include "analyzer/views/call_times.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// The result of `trace`. Text shows `most` rows of each list; JSON has them all.
[[nodiscard]] std::string format_trace(const RunTrace& trace, const CallTimes& times, std::size_t most,
                                       Style style);

}  // namespace ripple
