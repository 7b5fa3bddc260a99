#pragma once

#include <map>
#include <string>

#include "analyzer/support/weight.hpp"

namespace ripple {

/// Microseconds by file name.
using Profile = std::map<std::string, Weight>;

/// Reads `{"NAME": {"seconds": 1.25}, ...}`. An error names the entry.
[[nodiscard]] Profile load_profile(const std::string& path);

}  // namespace ripple
