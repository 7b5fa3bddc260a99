#pragma once

#include <optional>
#include <vector>

#include "analyzer/advice/advice.hpp"
#include "analyzer/impact/cycles.hpp"

namespace ripple {

struct ModeCost {
  Question question;
  Cost cost;
};

/// A file or a node, and the cost of the files whose shortest chain goes through it.
template <typename Key>
struct CostShare {
  Key id;
  Weight cost;
};

struct Explanation {
  FileId file;
  std::vector<ModeCost> modes;
  ModeCost chosen;
  std::optional<Cycle> cycle;                 ///< In file mode.
  std::vector<CostShare<FileId>> dependents;  ///< Largest first.
  std::vector<CostShare<NodeId>> functions;   ///< Largest first.
  /// Where sources are compiled apart: the file's declarations, each with the cost of the sources that use
  /// it.
  std::vector<CostShare<NodeId>> declarations;
  Advice best_fix;  ///< Its totals are this file's cost.
  Weight threshold;

  [[nodiscard]] bool worth_fixing() const {
    return !best_fix.steps.empty() && best_fix.saving() >= threshold;
  }
};

/// `threshold` is the least saving for each change that makes a fix worth it.
[[nodiscard]] Explanation explain(const Project& project, Question question, FileId file, Weight threshold);

}  // namespace ripple
