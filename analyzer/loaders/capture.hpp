#pragma once

#include <string>
#include <vector>

#include "analyzer/call_times.hpp"

namespace ripple {

/// Reads trace files in the shape of `ripple.invocations/1`, which `incan.invocations/1` shares.
[[nodiscard]] Capture load_capture(const std::vector<std::string>& paths);

}  // namespace ripple
