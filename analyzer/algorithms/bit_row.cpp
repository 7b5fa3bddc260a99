// Each operation is one plain loop, which the compiler vectorizes once for each instruction set.
// Arm needs no variants: NEON is part of its baseline.
#include "analyzer/algorithms/bit_row.hpp"

#include <sys/mman.h>

#include <bit>

namespace ripple {
namespace {

[[gnu::always_inline]] inline void unite_words(BitRow& into, const BitRow& a, const BitRow& b) {
#pragma omp simd
  for (std::uint32_t word = 0; word < BitRow::word_count; ++word)
    into.words[word] = a.words[word] | b.words[word];
}

[[gnu::always_inline]] inline std::uint32_t count_words(const BitRow& row) {
  std::uint64_t count = 0;
  for (const std::uint64_t word : row.words) count += static_cast<std::uint64_t>(std::popcount(word));
  return static_cast<std::uint32_t>(count);
}

#ifdef __x86_64__
[[gnu::target("avx2")]] void unite_avx2(BitRow& into, const BitRow& a, const BitRow& b) {
  unite_words(into, a, b);
}
[[gnu::target("avx2,popcnt")]] std::uint32_t count_avx2(const BitRow& row) { return count_words(row); }
[[gnu::target("avx512f")]] void unite_avx512(BitRow& into, const BitRow& a, const BitRow& b) {
  unite_words(into, a, b);
}
[[gnu::target("avx512f,avx512vpopcntdq")]] std::uint32_t count_avx512(const BitRow& row) {
  return count_words(row);
}
#endif

std::vector<RowOperations> detect_row_operations() {
  std::vector<RowOperations> found;
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512vpopcntdq")) found.push_back({unite_avx512, count_avx512});
  if (__builtin_cpu_supports("avx2")) found.push_back({unite_avx2, count_avx2});
#endif
  found.push_back({unite_words, count_words});
  return found;
}

}  // namespace

const std::vector<RowOperations>& available_row_operations() {
  static const std::vector<RowOperations> operations = detect_row_operations();
  return operations;
}

BitRows uninitialized_rows(std::size_t count) {
  BitRows rows(new BitRow[count]);
  // Rows are read at random, and huge pages spare most of the address translations.
  constexpr std::size_t huge_page = std::size_t{2} << 20U;
  void* start = rows.get();
  std::size_t size = count * sizeof(BitRow);
  if (std::align(huge_page, huge_page, start, size) != nullptr)
    madvise(start, size - size % huge_page, MADV_HUGEPAGE);
  return rows;
}

}  // namespace ripple
