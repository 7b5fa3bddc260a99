#pragma once

#include "src/extract/clang/front_end/unit_builder.hpp"

namespace ripple {

/// A header may use what it does not include. Whether it does, and what it gets, then depends on the source,
/// while its symbols serve all sources. So this makes the object the user.
void move_borrowed_uses_to_object(UnitBuilder& builder);

}  // namespace ripple
