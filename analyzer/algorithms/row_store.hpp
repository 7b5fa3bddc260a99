// The sets of one sweep. A small set is a list of its bits and a large one is a BitRow, since the time goes
// to fetching them from memory and most are small. Sets never change, so they are shared.
#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "analyzer/algorithms/bit_row.hpp"
#include "analyzer/support/weight.hpp"

namespace ripple {

struct Row {
  std::uint32_t place = 0;  ///< Among the lists, or among the dense rows.
  std::uint32_t size = 0;

  static constexpr std::uint32_t longest_list = 24;
  [[nodiscard]] bool is_list() const { return size <= longest_list; }
  [[nodiscard]] bool is_full() const { return size == BitRow::bit_count; }
  friend bool operator==(Row, Row) = default;
};

/// Holds the rows, and makes one union at a time.
class RowStore {
 public:
  RowStore(std::size_t most_rows, const RowOperations& operations)
      : operations_(operations),
        dense_(uninitialized_rows(most_rows + 2)),
        lists_(new Bit[most_rows * Row::longest_list + BitRow::bit_count + 1]) {
    dense_[0] = {};
  }

  /// Drops all rows. `weights` are those of the bits from now on.
  void clear(std::span<const Weight> weights) {
    weights_ = weights;
    same_weights_ = std::ranges::count(weights, weights.front()) == std::ssize(weights);
    dense_weights_.assign(1, 0);
    lists_end_ = 0;
  }

  [[nodiscard]] std::size_t dense_count() const { return dense_weights_.size() - 1; }
  [[nodiscard]] bool union_is_full() const { return largest_.is_full(); }

  [[nodiscard]] bool union_has(Bit bit) {
    if (largest_.size == 0) return false;
    return (is_open_ || largest_.is_list() ? open() : dense_[largest_.place]).test(bit);
  }

  void add(Row row) {
    if (row == largest_ || union_is_full()) return;
    if (row.is_full() || largest_.size == 0) {
      is_open_ = false;
    } else if (row.is_list()) {
      add(list_of(row));
    } else {
      operations_.unite(fresh(), is_open_ || largest_.is_list() ? open() : dense_[largest_.place],
                        dense_[row.place]);
      is_open_ = true;
      new_end_ = lists_end_;
    }
    if (row.size > largest_.size) largest_ = row;
  }

  /// Call after the rows of the union were added.
  void add(std::span<const Bit> bits) {
    BitRow& row = open();
    std::uint32_t end = new_end_;
    for (const Bit bit : bits) {
      lists_[end] = bit;
      end += row.test(bit) ? 0 : 1;
      row.set(bit);
    }
    new_end_ = end;
  }

  /// Gives the union, and starts another.
  Row take_union() {
    const Row largest = std::exchange(largest_, {});
    if (!std::exchange(is_open_, false)) return largest;
    const std::uint32_t size = largest.is_list() ? new_end_ - lists_end_ : operations_.count(fresh());
    if (size == largest.size) return largest;
    if (size <= Row::longest_list) return {std::exchange(lists_end_, new_end_), size};
    const Row row{static_cast<std::uint32_t>(dense_weights_.size()), size};
    dense_weights_.push_back(same_weights_ ? 0 : weigh_fresh(largest.is_list() ? 0 : largest.place));
    return row;
  }

  [[nodiscard]] Weight weight_of(Row row) const {
    if (same_weights_) return row.size * weights_.front();
    if (!row.is_list()) return dense_weights_[row.place];
    Weight total = 0;
    for (const Bit bit : list_of(row)) total += weights_[bit];
    return total;
  }

  [[gnu::always_inline]] void prefetch(Row row) const {
    if (row.is_list()) return __builtin_prefetch(&lists_[row.place]);
    dense_[row.place].prefetch();
  }

 private:
  [[nodiscard]] std::span<const Bit> list_of(Row row) const { return {&lists_[row.place], row.size}; }
  BitRow& fresh() { return dense_[dense_weights_.size()]; }

  // Until a second row comes, the union is just the first, and costs nothing.
  BitRow& open() {
    if (std::exchange(is_open_, true)) return fresh();
    const BitRow& start = dense_[largest_.is_list() ? 0 : largest_.place];
    operations_.unite(fresh(), start, start);
    new_end_ = lists_end_;
    if (largest_.is_list()) add(list_of(largest_));
    return fresh();
  }

  // Only the bits that it has beyond its subset `known` are looked up.
  [[nodiscard]] Weight weigh_fresh(std::uint32_t known) {
    Weight total = dense_weights_[known];
    for (std::uint32_t word = 0; word < BitRow::word_count; ++word) {
      for (std::uint64_t added = fresh().words[word] & ~dense_[known].words[word]; added != 0;
           added &= added - 1)
        total += weights_[word * 64 + static_cast<std::uint32_t>(std::countr_zero(added))];
    }
    return total;
  }

  const RowOperations& operations_;
  BitRows dense_;  // The first is empty, and the one after the last is the union.
  std::vector<Weight> dense_weights_;
  std::unique_ptr<Bit[]> lists_;  // NOLINT(modernize-avoid-c-arrays)
  std::uint32_t lists_end_ = 0;
  std::span<const Weight> weights_;
  bool same_weights_ = true;

  Row largest_;                // Of the rows in the union.
  bool is_open_ = false;       // Whether the union is in `fresh()`.
  std::uint32_t new_end_ = 0;  // While only lists were added, the union's own list ends here.
};

}  // namespace ripple
