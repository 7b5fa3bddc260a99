// The DOT that the tools of C and C++ write.
#pragma once

#include "analyzer/loaders/dot/dialect.hpp"

namespace ripple {

[[nodiscard]] Dialect clang_dialect();
[[nodiscard]] Dialect cmake_dialect();
[[nodiscard]] Dialect doxygen_dialect();
[[nodiscard]] Dialect ninja_dialect();

}  // namespace ripple
