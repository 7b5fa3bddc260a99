#pragma once

#include <optional>
#include <vector>

#include "analyzer/advice/bottlenecks.hpp"
#include "analyzer/advice/plan.hpp"

namespace ripple {

/// Ranks all single fixes as a plan goes on. It keeps each file's savings until a fix touches them. Where
/// working them all out would take too long, it estimates from a sample, which favours the costly files.
class SingleFixes {
 public:
  explicit SingleFixes(const Plan& plan);

  /// The best fix or, if the ranking is an estimate, the best few. Empty if none saves anything.
  [[nodiscard]] std::vector<Fix> best();
  /// Call before the plan accepts `fix`.
  void will_apply(const Fix& fix);

 private:
  struct Sampled {
    FileId file;
    double stands_for;
  };

  [[nodiscard]] std::vector<Sampled> sample_stale_files() const;
  void refresh(const std::vector<Sampled>& sample);

  const Plan& plan_;
  BasicAdjacency<UnitId> dependencies_;
  ByFile<std::vector<Vertex>> edited_units_;
  ByFile<std::optional<std::vector<Saving>>> savings_of_;  // Absent while stale.
  std::vector<Bottlenecks> searchers_;
  double work_per_weight_;
  bool first_round_ = true;
};

}  // namespace ripple
