#pragma once

#include <span>
#include <vector>

#include "analyzer/impact/flow.hpp"
#include "analyzer/support/weight.hpp"

namespace ripple {

struct Saving {
  Fix fix;
  Weight amount;
};

/// Finds, in one pass, what each single fix would save one file. Holds scratch space: use one a thread.
class Bottlenecks {
 public:
  explicit Bottlenecks(const Flow& flow)
      : place_of_(flow.unit_count(), none), meeting_of_(flow.file_count, none) {}

  /// The shields or, in file mode, the cuts that lower the count of the file whose units are `edited`.
  /// About linear in what the change reaches.
  [[nodiscard]] std::vector<Saving> savings(const Flow& flow, std::span<const UnitId> edited, EditScope scope,
                                            std::span<const Weight> weights);

  /// The dependencies that the last call looked at.
  [[nodiscard]] std::size_t work() const { return arcs_.size() + units_.size(); }

 private:
  void explore(const Flow& flow, std::span<const UnitId> edited, EditScope scope);
  void find_dominators();
  [[nodiscard]] std::uint32_t common_dominator(std::uint32_t a, std::uint32_t b) const;
  void weigh_files(const Flow& flow, std::span<const Weight> weights);
  [[nodiscard]] std::vector<Saving> cut_savings() const;

  // A place is a unit's number in postorder. The last place is the start, before the edited units.
  std::vector<std::uint32_t> place_of_;    // By unit.
  std::vector<std::uint32_t> meeting_of_;  // By file: the place that all ways to the file go through.
  std::vector<UnitId> units_;              // By place.
  std::vector<Arc> arcs_;                  // Between places, by ascending tail.
  std::vector<std::uint32_t> dominator_;
  std::vector<Weight> behind_;
};

}  // namespace ripple
