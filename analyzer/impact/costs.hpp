#pragma once

#include <optional>
#include <span>

#include "analyzer/impact/project.hpp"

namespace ripple {

/// Makes the project's weights microseconds. `measured` is by file, and must hold at least one value.
///
/// A file without a measurement gets the median of those with its extension, else of all. But where C or C++
/// was measured, headers and other kinds of file that were never measured are not compiled, and cost nothing.
void apply_costs(Project& project, std::span<const std::optional<Weight>> measured);

}  // namespace ripple
