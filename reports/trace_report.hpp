#pragma once

#include <string>

#include "analyzer/call_times.hpp"
#include "reports/style.hpp"

namespace ripple {

/// The result of `trace`. Text shows `most` rows of each list; JSON has them all.
[[nodiscard]] std::string format_trace(const Capture& capture, const CallTimes& times, std::size_t most,
                                       Style style);

}  // namespace ripple
