#pragma once

#include "src/extract/clang/front_end/unit_builder.hpp"

namespace ripple {

/// Adds a need for each include that must stay even if nothing of it is used: one that an IWYU pragma keeps
/// or exports, one under a condition, which another configuration may need, and one of a file without a
/// guard, whose text is meant to stand just there.
void add_kept_includes(UnitBuilder& builder);

}  // namespace ripple
