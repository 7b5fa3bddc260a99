#pragma once

#include <map>
#include <vector>

#include "analyzer/advice/bottlenecks.hpp"
#include "analyzer/advice/plan.hpp"

namespace ripple {

/// Ranks all single fixes as a plan goes on. Each round searches as many files as a budget allows. What
/// earlier rounds found still holds as a lower bound, and the files that were searched stand for the rest.
class SingleFixes {
 public:
  explicit SingleFixes(const Plan& plan);

  struct Estimate {
    Fix fix;
    double worth;  ///< Its saving for each unit of effort.
  };

  /// The best few, best first. Exact if the budget covered every file. Empty if none saves anything.
  [[nodiscard]] std::vector<Estimate> best();
  /// Later estimates of this fix are off by the same factor.
  void correct(const Estimate& estimate, double exact_worth);
  /// Call before the plan accepts `fix`.
  void will_apply(const Fix& fix);

 private:
  enum class Knowledge : std::uint8_t { unsearched, lower_bound, exact };

  [[nodiscard]] double stake(FileId file) const;
  [[nodiscard]] std::vector<FileId> next_files();
  void search(const std::vector<FileId>& files);

  const Plan& plan_;
  BasicAdjacency<UnitId> dependencies_;
  ByFile<std::vector<Vertex>> edited_units_;
  std::vector<FileId> turns_;  // The files that count, in the order in which they are searched.
  std::size_t next_turn_ = 0;
  ByFile<Knowledge> knowledge_;
  ByFile<std::vector<Saving>> savings_of_;
  std::map<Fix, double> corrections_;
  std::vector<Bottlenecks> searchers_;
  double work_per_weight_;
};

}  // namespace ripple
