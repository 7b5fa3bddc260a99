#pragma once

#include <optional>

#include "analyzer/impact/project.hpp"

namespace ripple {

/// Makes the project's weights microseconds. `measured` must hold at least one value.
///
/// A file without a measurement gets the median of those with its extension, else of all. But where the
/// sources of an ecosystem with headers were measured, its headers and the kinds of file that were never
/// measured are not compiled, and cost nothing.
void apply_costs(Project& project, const ByFile<std::optional<Weight>>& measured);

}  // namespace ripple
