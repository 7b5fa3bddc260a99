#pragma once

#include <string>
#include <vector>

#include "analyzer/loaders/profiles/profile_file.hpp"
#include "analyzer/model/root.hpp"

namespace ripple {

/// What each file costs, by `.ninja_log` files, clang and tsc traces, and folders that hold them.
/// The log of a build with a compiler cache is refused, unless `cache_was_off`.
[[nodiscard]] Profile measure_costs(const std::vector<std::string>& records, const Root& root,
                                    bool cache_was_off = false);

/// The time that all the compiles in a build folder took to parse each header, from clang's traces.
[[nodiscard]] Profile measure_headers(const std::string& folder, const Root& root);

}  // namespace ripple
