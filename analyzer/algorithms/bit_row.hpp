// A fixed-size set of bits, and its two hot operations in each instruction set that this CPU has.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include <vector>

namespace ripple {

/// The index of a bit in a row.
using Bit = std::uint16_t;

struct alignas(64) BitRow {
  static constexpr std::uint32_t word_count = 128;
  static constexpr std::uint32_t bit_count = word_count * 64;

  void set(std::uint32_t bit) { words[bit / 64] |= std::uint64_t{1} << (bit % 64); }
  [[nodiscard]] bool test(std::uint32_t bit) const { return ((words[bit / 64] >> (bit % 64)) & 1U) != 0; }

  /// Into the second-level cache, which can wait for more lines at once than the first.
  [[gnu::always_inline]] void prefetch() const {
#pragma GCC unroll 16
    for (std::uint32_t word = 0; word < word_count; word += 8) __builtin_prefetch(&words[word], 0, 2);
  }

  std::array<std::uint64_t, word_count> words;
};

using BitRows = std::unique_ptr<BitRow[]>;  // NOLINT(modernize-avoid-c-arrays)

/// Rows that are never written cost no memory.
[[nodiscard]] BitRows uninitialized_rows(std::size_t count);

struct RowOperations {
  /// `into` becomes the union of `a` and `b`. It may be one of them.
  void (*unite)(BitRow& into, const BitRow& a, const BitRow& b);
  std::uint32_t (*count)(const BitRow& row);
};

/// The fastest first; the last is portable.
[[nodiscard]] const std::vector<RowOperations>& available_row_operations();

}  // namespace ripple
