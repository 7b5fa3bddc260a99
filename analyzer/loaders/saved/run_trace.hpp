#pragma once

#include <string>
#include <vector>

#include "analyzer/views/call_times.hpp"

namespace ripple {

/// Reads trace files in the shape of `ripple.invocations/1`, which `incan.invocations/1` shares.
[[nodiscard]] RunTrace load_run_trace(const std::vector<std::string>& paths);

}  // namespace ripple
