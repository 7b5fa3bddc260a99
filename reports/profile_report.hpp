#pragma once

#include <map>
#include <string>

#include "analyzer/support/weight.hpp"

namespace ripple {

/// The file that `profile` writes, from microseconds by name.
[[nodiscard]] std::string format_profile(const std::map<std::string, Weight>& costs);

}  // namespace ripple
