// A fixed-size set of bits, and its two hot operations in each instruction set that this CPU has.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ripple {

struct alignas(64) BitRow {
  static constexpr std::uint32_t word_count = 64;
  static constexpr std::uint32_t bit_count = word_count * 64;

  void set(std::uint32_t bit) { words[bit / 64] |= std::uint64_t{1} << (bit % 64); }
  [[nodiscard]] bool test(std::uint32_t bit) const { return ((words[bit / 64] >> (bit % 64)) & 1U) != 0; }

  std::array<std::uint64_t, word_count> words;
};

struct RowOperations {
  std::string_view name;
  /// `into` becomes the union of `a` and `b`. It may be one of them.
  void (*unite)(BitRow& into, const BitRow& a, const BitRow& b);
  std::uint32_t (*count)(const BitRow& row);
};

/// The fastest first; the last is portable.
[[nodiscard]] const std::vector<RowOperations>& available_row_operations();

}  // namespace ripple
