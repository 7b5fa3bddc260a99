#pragma once

#include <functional>
#include <vector>

#include "analyzer/impact/flow.hpp"
#include "analyzer/support/weight.hpp"

namespace ripple {

struct Savings {
  struct Entry {
    Fix fix;
    /// The nearest entry whose fix spares all that this one does, or `none`. It comes earlier.
    std::uint32_t within;
    Weight amount;
  };
  std::vector<Entry> by_fix;
  Weight reached = 0;  ///< The weight of all that the change reaches now.

  /// Takes out what `made` spares. The savings that it opens up for other fixes stay unknown.
  void discount(const Fix& made);
};

/// Finds, in one pass, what each single fix would save one file. Holds scratch space: use one a thread.
class Bottlenecks {
 public:
  using Units = BasicAdjacency<UnitId>::Row;

  explicit Bottlenecks(const Flow& flow)
      : place_of_(flow.unit_count(), none), meeting_of_(flow.file_count, none) {}

  /// The shields or, in file mode, the cuts that lower the count of the file whose units are `edited`.
  /// About linear in what the change reaches.
  [[nodiscard]] Savings savings(const Flow& flow, Units edited, EditScope scope,
                                const ByFile<Weight>& weights,
                                const std::function<bool(const Fix&)>& is_allowed);

  /// The dependencies that the last call looked at.
  [[nodiscard]] std::size_t work() const { return arcs_.size() + units_.size(); }

 private:
  void explore(const Flow& flow, Units edited, EditScope scope);
  void find_dominators();
  [[nodiscard]] std::uint32_t common_dominator(std::uint32_t a, std::uint32_t b) const;
  void weigh_files(const Flow& flow, const ByFile<Weight>& weights);
  [[nodiscard]] Flags places_with_other_ways() const;

  // A place is a unit's number in postorder. The last place is the start, before the edited units.
  ByUnit<std::uint32_t> place_of_;
  ByFile<std::uint32_t> meeting_of_;  // The place that all ways to the file go through.
  std::vector<UnitId> units_;         // By place.
  std::vector<Arc> arcs_;             // Between places, by ascending tail.
  std::vector<std::uint32_t> dominator_;
  std::vector<Weight> behind_;
};

}  // namespace ripple
