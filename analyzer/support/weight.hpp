#pragma once

#include <cmath>
#include <cstdint>

namespace ripple {

/// What a file adds to a count: 1 or, with a profile, microseconds. Whole numbers, so that totals are exact
/// in any order of addition.
using Weight = std::uint64_t;

inline constexpr Weight one_second = 1'000'000;
inline constexpr Weight bytes_in_kilobyte = 1'000;

[[nodiscard]] inline double to_seconds(Weight microseconds) {
  return static_cast<double>(microseconds) / one_second;
}
[[nodiscard]] inline Weight from_seconds(double seconds) {
  return static_cast<Weight>(std::llround(seconds * one_second));
}

/// How far `amount` is over `allowed`; 0 if it is not.
[[nodiscard]] constexpr Weight excess(Weight amount, Weight allowed) {
  return amount > allowed ? amount - allowed : 0;
}

}  // namespace ripple
