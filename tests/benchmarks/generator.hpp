// Seeded graphs in the shapes that large codebases have. The same seed gives the same bytes everywhere.
#pragma once

#include <cstdint>
#include <string>

#include "analyzer/support/enum_names.hpp"

namespace ripple {

enum class Shape : std::uint8_t {
  monorepo,   ///< Modules in layers, with a few very popular files. No cycles.
  scattered,  ///< Each file depends on any earlier ones, so that few share their dependents. No cycles.
  chains,     ///< Each file depends on those just before it. No cycles.
  cycle,      ///< The monorepo, with enough edges turned around to tie most files into one cycle.
  symbols,    ///< The cycle's nodes as functions, eight to a file, a third of them with return types.
};
template <>
inline constexpr auto enum_names<Shape> = spelled("monorepo", "scattered", "chains", "cycle", "symbols");

/// DOT with 40-byte names and about 10.7 edges a file or 3 a symbol, its nodes in shuffled order.
[[nodiscard]] std::string generate_dot(Shape shape, std::uint32_t nodes, std::uint32_t seed);

}  // namespace ripple
