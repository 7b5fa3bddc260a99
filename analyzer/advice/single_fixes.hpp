#pragma once

#include <map>
#include <vector>

#include "analyzer/advice/plan.hpp"
#include "analyzer/advice/saving_sample.hpp"

namespace ripple {

/// Ranks all single fixes as a plan goes on.
class SingleFixes {
 public:
  explicit SingleFixes(const Plan& plan);

  struct Estimate {
    Fix fix;
    double worth;  ///< Its saving for each unit of effort.
  };

  /// The best few, best first. Empty if none saves anything.
  [[nodiscard]] std::vector<Estimate> best();
  /// Whether those came from every file.
  [[nodiscard]] bool are_exact() const { return are_exact_; }
  /// Later estimates of this fix are off by the same factor.
  void correct(const Estimate& estimate, double exact_worth);
  /// Call before the plan accepts `fix`.
  void will_apply(const Fix& fix);

 private:
  void rank();

  const Plan& plan_;
  Flow backward_;  // The plan's flow, with every arc turned around.
  SavingSample by_changed_file_;
  SavingSample by_affected_file_;
  std::vector<Estimate> ranked_;
  bool are_exact_ = false;
  std::size_t debt_ =
      0;  // The work done beyond the budget. The ranking is kept until later rounds have paid for it.
  std::map<Fix, double> corrections_;
};

}  // namespace ripple
