#pragma once

#include <unordered_map>
#include <vector>

#include "analyzer/advice/bottlenecks.hpp"

namespace ripple {

struct FixHash {
  std::size_t operator()(const Fix& fix) const noexcept;
};

/// What each single fix saves in a flow, from as many of its files as a budget allows. A file's chance to be
/// searched follows its importance, and its result is kept until a fix changes what it reaches.
class SavingSample {
 public:
  SavingSample(const Flow& flow, EditScope scope, ByFile<Weight> importance, ByFile<Weight> weights,
               unsigned threads);

  struct Estimate {
    double whole = 0;
    double slight = 0;  ///< The part from files which the fix spares only a little of what they reach.
  };
  using Estimates = std::unordered_map<Fix, Estimate, FixHash>;

  /// Takes a new sample. `budget` is a number of dependencies to look at, and so is the result: a few files
  /// are searched whatever the budget.
  std::size_t search(const Flow& flow, std::size_t budget, const std::function<bool(const Fix&)>& is_allowed);
  /// Whether that sample has every file, which makes its estimates exact.
  [[nodiscard]] bool is_complete() const { return sample_size_ == order_.size(); }
  [[nodiscard]] Estimates estimates() const;
  /// Keeps the estimates fair after a fix, without a search.
  void discount(const Fix& made);
  /// Makes the next search look at this file again. There are no estimates until then.
  void forget(FileId file) { savings_of_[file].reset(); }

 private:
  EditScope scope_;
  ByFile<Weight> importance_;
  ByFile<Weight> weights_;
  ByFile<std::vector<Vertex>> edited_units_;
  ByFile<double> delay_;       // A random share of 1 / importance.
  std::vector<FileId> order_;  // The files that count, by delay. The sample is the start of it.
  std::size_t sample_size_ = 0;
  ByFile<std::optional<Savings>> savings_of_;
  std::vector<Bottlenecks> searchers_;
};

}  // namespace ripple
