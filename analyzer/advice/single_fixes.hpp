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

  /// The best few, best first. Call it once in a round.
  [[nodiscard]] std::vector<Estimate> best();
  /// The same from a new search, if those came from an old one.
  [[nodiscard]] std::vector<Estimate> overlooked();
  /// Whether those came from every file.
  [[nodiscard]] bool are_exact() const { return are_exact_; }
  /// Later estimates of this fix are off by the same factor.
  void correct(const Estimate& estimate, double exact_worth);
  void note_made(const Fix& fix);

 private:
  void forget_what_changed();
  void search();
  [[nodiscard]] std::vector<Estimate> rank() const;

  const Plan& plan_;
  Flow backward_;  // The plan's flow, with every arc turned around.
  SavingSample by_changed_file_;
  std::optional<SavingSample> by_affected_file_;  // Only where the other is not complete.
  std::vector<Fix> made_;                         // Since the last search.

  bool are_exact_ = false;
  Weight total_ = 0;      // In the last round.
  std::size_t debt_ = 0;  // The work of the last search, less what the rounds since have paid.
  std::map<Fix, double> corrections_;
};

}  // namespace ripple
