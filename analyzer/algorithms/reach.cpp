// Cycles are condensed, and the marks are cut into blocks of one BitRow. For each block, one sweep visits
// the components with successors first, and gives each the union of its successors' rows and its own marks.
//
// Three things keep a sweep short:
// - Marks are numbered in component order, so a sweep starts at the first component of its block.
// - A component that adds nothing to a successor's row shares that row. An empty row is never touched.
// - If a successor's own bit is set before its row is added, another successor reaches it, and the arc is
//   redundant. Blocks run from last to first, so each arc is judged in the first sweep that needs it, and
//   the later sweeps run on the transitive reduction.
#include "analyzer/algorithms/reach.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <utility>

#include "analyzer/algorithms/bit_row.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {
namespace {

using Component = std::uint32_t;

struct OwnedBit {
  Component component;
  std::uint32_t bit;
};

struct Block {
  std::vector<OwnedBit> owned;  // By ascending component.
  std::vector<Weight> weights;  // By bit.
};

struct MarkLayout {
  std::vector<Block> blocks;
  std::vector<std::uint32_t> witness;  // By component: the number of a mark that no other has, or `none`.
};

MarkLayout lay_out_marks(const Components<Vertex>& components, std::span<const FileId> mark_of,
                         std::span<const Weight> weights) {
  // Marks are vertices after the components, so that Adjacency can sort them and drop repeats.
  std::vector<Arc> holdings;
  for (Vertex vertex = 0; vertex < mark_of.size(); ++vertex) {
    const std::uint32_t mark = mark_of[vertex];
    if (mark != none && weights[mark] != 0)
      holdings.push_back({components.of[vertex], components.count + mark});
  }
  const Adjacency held(components.count + static_cast<Vertex>(weights.size()), std::move(holdings));
  holdings = held.arcs();
  std::vector<std::uint32_t> holders(weights.size());
  for (const Arc holding : holdings) ++holders[holding.to - components.count];

  MarkLayout layout{{}, std::vector<std::uint32_t>(components.count, none)};
  std::vector<std::uint32_t> number_of(weights.size(), none);
  std::uint32_t numbered = 0;
  for (const Arc holding : holdings) {
    const std::uint32_t mark = holding.to - components.count;
    if (number_of[mark] == none) {
      if (numbered % BitRow::bit_count == 0) layout.blocks.emplace_back();
      layout.blocks.back().weights.push_back(weights[mark]);
      number_of[mark] = numbered++;
    }
    const std::uint32_t number = number_of[mark];
    layout.blocks[number / BitRow::bit_count].owned.push_back({holding.from, number % BitRow::bit_count});
    if (holders[mark] == 1) layout.witness[holding.from] = number;
  }
  return layout;
}

// The condensed graph in rows that can shrink. Each row descends: only a higher component reaches a lower.
class Successors {
 public:
  Successors(const Adjacency& graph, const Components<Vertex>& components) : ranges_(components.count) {
    for (const Vertex vertex : components.of.ids())
      ranges_[components.of[vertex]].size += static_cast<std::uint32_t>(graph[vertex].size());
    std::uint32_t end = 0;
    for (Range& range : ranges_) range = {std::exchange(end, end + range.size), 0};
    targets_.resize(end);
    for (const Vertex vertex : components.of.ids()) {
      const Component component = components.of[vertex];
      Range& range = ranges_[component];
      for (const Vertex successor : graph[vertex]) {
        if (components.of[successor] != component)
          targets_[range.start + range.size++] = components.of[successor];
      }
    }
  }

  // Rows are apart, so threads can share this out.
  void put_in_order(Component first, Component size) {
    for (Component component = first; component < std::min(first + size, count()); ++component) {
      Component* const row = targets_.data() + ranges_[component].start;
      std::sort(row, row + ranges_[component].size, std::greater<>());
      ranges_[component].size =
          static_cast<std::uint32_t>(std::unique(row, row + ranges_[component].size) - row);
    }
  }

  [[nodiscard]] Component count() const { return static_cast<Component>(ranges_.size()); }
  [[nodiscard]] std::span<const Component> of(Component component) const {
    return {targets_.data() + ranges_[component].start, ranges_[component].size};
  }

  // `arcs` must be grouped by component, in the order of its row.
  void remove(std::span<const Arc> arcs) {
    for (auto next = arcs.begin(); next != arcs.end();) {
      const Component component = next->from;
      std::uint32_t kept = 0;
      for (const Component target : of(component)) {
        if (next != arcs.end() && *next == Arc{component, target}) {
          ++next;
        } else {
          targets_[ranges_[component].start + kept++] = target;
        }
      }
      ranges_[component].size = kept;
    }
  }

 private:
  struct Range {
    std::uint32_t start;
    std::uint32_t size;
  };
  std::vector<Range> ranges_;
  std::vector<Component> targets_;
};

// One thread's rows and sums. Row 0 is the empty set.
class Sweeper {
 public:
  Sweeper(const Successors& successors, const MarkLayout& layout, const RowOperations& operations)
      : successors_(successors),
        layout_(layout),
        operations_(operations),
        rows_(uninitialized_rows(std::size_t{successors.count()} + 1)),
        row_of_(successors.count()),
        totals_(successors.count()) {
    rows_[0] = {};
  }

  void sweep(std::uint32_t block_number) {
    const Span span("sweep", Caller(), [&] {
      return TraceFields{{"block", block_number}, {"for_span", TraceSink::current_span}};
    });
    block_number_ = block_number;
    const Block& block = layout_.blocks[block_number];
    first_ = block.owned.front().component;
    last_owner_ = block.owned.back().component;
    same_weights_ = std::ranges::count(block.weights, block.weights.front()) == std::ssize(block.weights);
    sizes_.assign(1, 0);
    row_weights_.assign(1, 0);
    redundant_.clear();

    auto owned = block.owned.begin();
    for (Component component = first_; component < successors_.count(); ++component) {
      const auto first_owned = owned;
      while (owned != block.owned.end() && owned->component == component) ++owned;
      prefetch_for(component + 4);
      const std::uint32_t row = row_for(component, {first_owned, owned});
      row_of_[component] = row;
      totals_[component] += row_weights_[row];
    }
    trace_event([&] {
      return TraceFields{
          {"work", "sweep"}, {"rows", sizes_.size() - 1}, {"redundant_edges", redundant_.size()}};
    });
  }

  [[nodiscard]] std::span<const Arc> redundant() const { return redundant_; }
  [[nodiscard]] Weight total(Component component) const { return totals_[component]; }

 private:
  // Once the rows outgrow the cache, asking for them early hides the wait. As a function of its own, GCC
  // would take this for one without effect, and drop it.
  [[gnu::always_inline]] void prefetch_for(Component component) const {
    constexpr std::size_t rows_in_cache = 16'384;
    if (component >= successors_.count() || sizes_.size() < rows_in_cache) return;
    for (const Component successor : successors_.of(component)) {
      if (successor < first_) break;
      __builtin_prefetch(sizes_.data() + std::min<std::size_t>(row_of_[successor], sizes_.size()));
      rows_[row_of_[successor]].prefetch();
    }
  }

  std::uint32_t row_for(Component component, std::span<const OwnedBit> owned) {
    const auto fresh = static_cast<std::uint32_t>(sizes_.size());
    std::uint32_t united = 0;  // The row that holds the union so far.
    std::uint32_t largest = 0;
    for (const Component successor : successors_.of(component)) {
      if (successor < first_) break;
      const std::uint32_t row = row_of_[successor];
      if (row == 0) continue;
      if (successor <= last_owner_ && is_reached(successor, rows_[united])) {
        redundant_.push_back({component, successor});
        continue;
      }
      if (row == largest || sizes_[largest] == BitRow::bit_count) continue;
      if (sizes_[row] > sizes_[largest]) largest = row;
      if (united == 0 || sizes_[row] == BitRow::bit_count) {
        united = row;
      } else {
        operations_.unite(rows_[fresh], rows_[united], rows_[row]);
        united = fresh;
      }
    }
    if (united != fresh) {
      if (owned.empty()) return united;
      rows_[fresh] = rows_[united];
    }
    for (const OwnedBit& own : owned) rows_[fresh].set(own.bit);

    const std::uint32_t size = operations_.count(rows_[fresh]);
    if (size == sizes_[largest]) return largest;
    sizes_.push_back(size);
    row_weights_.push_back(weigh(fresh, largest));
    return fresh;
  }

  [[nodiscard]] bool is_reached(Component component, const BitRow& row) const {
    const std::uint32_t witness = layout_.witness[component];
    return witness / BitRow::bit_count == block_number_ && row.test(witness % BitRow::bit_count);
  }

  // Only the bits that `row` has beyond its subset `known` are looked up.
  [[nodiscard]] Weight weigh(std::uint32_t row, std::uint32_t known) const {
    const std::vector<Weight>& weights = layout_.blocks[block_number_].weights;
    if (same_weights_) return sizes_[row] * weights.front();
    Weight total = row_weights_[known];
    for (std::uint32_t word = 0; word < BitRow::word_count; ++word) {
      for (std::uint64_t added = rows_[row].words[word] & ~rows_[known].words[word]; added != 0;
           added &= added - 1) {
        total += weights[word * 64 + static_cast<std::uint32_t>(std::countr_zero(added))];
      }
    }
    return total;
  }

  const Successors& successors_;
  const MarkLayout& layout_;
  const RowOperations& operations_;
  BitRows rows_;
  std::vector<std::uint32_t> sizes_;
  std::vector<Weight> row_weights_;
  std::vector<std::uint32_t> row_of_;
  std::vector<Weight> totals_;
  std::vector<Arc> redundant_;
  std::uint32_t block_number_ = 0;
  Component first_ = 0;
  Component last_owner_ = 0;
  bool same_weights_ = true;
};

// Each thread may need a row for every component, so very large graphs get fewer threads.
std::size_t sweeper_count(const Components<Vertex>& components, const MarkLayout& layout, unsigned threads) {
  constexpr std::size_t row_budget = (std::size_t{2} << 30U) / sizeof(BitRow);
  const std::size_t affordable = std::max<std::size_t>(2, row_budget / (components.count + 1));
  return std::min<std::size_t>({thread_count(threads), layout.blocks.size(), affordable});
}

}  // namespace

std::vector<Weight> reach_totals(const Adjacency& graph, std::span<const FileId> mark_of,
                                 std::span<const Weight> weights, KernelOptions options) {
  const Components components = graph.strong_components();
  const MarkLayout layout = lay_out_marks(components, mark_of, weights);
  Successors successors(graph, components);
  constexpr Component batch = 4096;
  parallel_for(components.count / batch + 1, options.threads, [&](std::size_t index) {
    successors.put_in_order(static_cast<Component>(index) * batch, batch);
  });

  std::vector<Sweeper> sweepers;
  while (sweepers.size() < sweeper_count(components, layout, options.threads)) {
    sweepers.emplace_back(successors, layout, available_row_operations().at(options.instruction_set));
  }
  for (std::size_t left = layout.blocks.size(); left > 0;) {
    const std::size_t round = std::min(left, sweepers.size());
    left -= round;
    parallel_for(round, options.threads,
                 [&](std::size_t index) { sweepers[index].sweep(static_cast<std::uint32_t>(left + index)); });
    for (std::size_t index = 0; index < round; ++index) successors.remove(sweepers[index].redundant());
  }

  std::vector<Weight> totals(graph.vertex_count());
  for (const Sweeper& sweeper : sweepers) {
    for (Vertex vertex = 0; vertex < totals.size(); ++vertex)
      totals[vertex] += sweeper.total(components.of[vertex]);
  }
  return totals;
}

}  // namespace ripple
