// Cycles are condensed, and the marks are cut into blocks of one BitRow. For each block, one sweep visits
// the components with successors first, and gives each the union of its successors' rows and its own marks.
//
// Four things keep a sweep short:
// - Marks are numbered in component order, so a sweep starts at the first component of its block.
// - A component that adds nothing to a successor's row shares that row, and a full row ends the work on it.
// - Where there are many blocks, each gets marks that about as many paths lead to. The same components then
//   reach them, so that more rows are empty or full.
// - If a successor's own bit is set before its row is added, another successor reaches it, and the arc is
//   redundant. Blocks run from last to first, so each arc is judged in the first sweep that needs it, and
//   the later sweeps run on the transitive reduction.
#include "analyzer/algorithms/reach.hpp"

#include <algorithm>
#include <utility>

#include "analyzer/algorithms/row_store.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {
namespace {

using Component = std::uint32_t;

struct OwnedBit {
  Component component;
  Bit bit;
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
  std::vector<Arc> holdings;
  for (Vertex vertex = 0; vertex < mark_of.size(); ++vertex) {
    const std::uint32_t mark = mark_of[vertex];
    if (mark != none && weights[mark] != 0)
      holdings.push_back({components.of[vertex], components.count + mark});
  }
  // Marks are vertices after the components, so that Adjacency can sort them and drop repeats.
  holdings = Adjacency(components.count + static_cast<Vertex>(weights.size()), std::move(holdings)).arcs();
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
    layout.blocks[number / BitRow::bit_count].owned.push_back(
        {holding.from, static_cast<Bit>(number % BitRow::bit_count)});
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

// More paths lead to a successor, so this order has successors first too. Where the numbers are too large to
// differ, the old order stays.
void order_by_paths(const Adjacency& graph, Components<Vertex>& components) {
  const Successors successors(graph, components);
  std::vector<double> paths(components.count, 1);
  for (Component component = components.count; component-- > 0;) {
    for (const Component successor : successors.of(component)) paths[successor] += paths[component];
  }
  std::vector<std::pair<double, Component>> order(components.count);
  for (Component component = 0; component < components.count; ++component)
    order[component] = {-paths[component], component};
  std::sort(order.begin(), order.end());
  std::vector<Component> number_of(components.count);
  for (Component number = 0; number < components.count; ++number) number_of[order[number].second] = number;
  for (Component& component : components.of) component = number_of[component];
}

// One thread's rows and sums.
class Sweeper {
 public:
  Sweeper(const Successors& successors, const MarkLayout& layout, const RowOperations& operations)
      : successors_(successors),
        layout_(layout),
        rows_(successors.count(), operations),
        row_of_(successors.count()),
        totals_(successors.count()) {}

  void sweep(std::uint32_t block_number) {
    const Span span("sweep", Caller(), [&] {
      return TraceFields{{"block", block_number}, {"for_span", TraceSink::current_span}};
    });
    block_number_ = block_number;
    const Block& block = layout_.blocks[block_number];
    first_ = block.owned.front().component;
    last_owner_ = block.owned.back().component;
    rows_.clear(block.weights);
    redundant_.clear();

    auto owned = block.owned.begin();
    for (Component component = first_; component < successors_.count(); ++component) {
      prefetch_for(component);
      add_successors(component);
      for (; owned != block.owned.end() && owned->component == component; ++owned)
        rows_.add({&owned->bit, 1});
      row_of_[component] = rows_.take_union();
      totals_[component] += rows_.weight_of(row_of_[component]);
    }
    trace_event([&] {
      return TraceFields{
          {"work", "sweep"}, {"rows", rows_.dense_count()}, {"redundant_edges", redundant_.size()}};
    });
  }

  [[nodiscard]] std::span<const Arc> redundant() const { return redundant_; }
  [[nodiscard]] Weight total(Component component) const { return totals_[component]; }

 private:
  // Once the rows outgrow the cache, asking for them early hides the wait: first for where they are, then for
  // them. As a function of its own, GCC would take this for one without effect, and drop it.
  [[gnu::always_inline]] void prefetch_for(Component component) const {
    constexpr Component fit_in_cache = 50'000;
    const Component far = component + 12;
    if (far >= successors_.count() || component - first_ < fit_in_cache) return;
    for (const Component successor : successors_.of(far)) {
      if (successor < first_) break;
      __builtin_prefetch(&row_of_[successor]);
      if (row_of_[far].is_full()) break;  // As it was in the last sweep, and likely will be.
    }
    for (const Component successor : successors_.of(component + 4)) {
      if (successor < first_ || row_of_[successor].is_full()) break;
      rows_.prefetch(row_of_[successor]);
    }
  }

  void add_successors(Component component) {
    for (const Component successor : successors_.of(component)) {
      if (successor < first_ || rows_.union_is_full()) break;
      const Row row = row_of_[successor];
      if (row.size == 0) continue;
      if (successor <= last_owner_ && is_reached(successor)) {
        redundant_.push_back({component, successor});
      } else {
        rows_.add(row);
      }
    }
  }

  [[nodiscard]] bool is_reached(Component component) {
    const std::uint32_t witness = layout_.witness[component];
    return witness / BitRow::bit_count == block_number_ && rows_.union_has(witness % BitRow::bit_count);
  }

  const Successors& successors_;
  const MarkLayout& layout_;
  RowStore rows_;
  std::vector<Row> row_of_;
  std::vector<Weight> totals_;
  std::vector<Arc> redundant_;
  std::uint32_t block_number_ = 0;
  Component first_ = 0;
  Component last_owner_ = 0;
};

// Each thread may need a row for every component, so very large graphs get fewer threads.
std::size_t sweeper_count(const Components<Vertex>& components, const MarkLayout& layout, unsigned threads) {
  constexpr std::size_t row_budget = (std::size_t{4} << 30U) / sizeof(BitRow);
  const std::size_t affordable = std::max<std::size_t>(2, row_budget / (components.count + 1));
  return std::min<std::size_t>({thread_count(threads), layout.blocks.size(), affordable});
}

}  // namespace

std::vector<Weight> reach_totals(const Adjacency& graph, std::span<const FileId> mark_of,
                                 std::span<const Weight> weights, KernelOptions options) {
  Components components = graph.strong_components();
  constexpr std::size_t many_blocks = 32;
  if (std::min<std::size_t>(components.count, weights.size()) > many_blocks * BitRow::bit_count)
    order_by_paths(graph, components);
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
    for (std::size_t index = 0; index < round && left > 0; ++index)
      successors.remove(sweepers[index].redundant());
  }

  std::vector<Weight> totals(graph.vertex_count());
  for (const Sweeper& sweeper : sweepers) {
    for (Vertex vertex = 0; vertex < totals.size(); ++vertex)
      totals[vertex] += sweeper.total(components.of[vertex]);
  }
  return totals;
}

}  // namespace ripple
