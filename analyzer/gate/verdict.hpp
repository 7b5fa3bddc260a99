// The result of a check.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyzer/impact/cycles.hpp"
#include "analyzer/impact/ranking.hpp"

namespace ripple {

struct CountChange {
  FileId file;
  Weight before;
  Weight after;
};

/// Counts then and now, over the files that both versions have.
struct Growth {
  std::size_t compared_files = 0;
  Weight total_before = 0;
  Weight total_after = 0;
  bool total_exceeded = false;
  std::vector<CountChange> exceeded;     ///< Largest growth first.
  std::vector<CountChange> tightenable;  ///< Entries of a baseline that are higher than they need be.
};

/// An added dependency, or a symbol that no longer shields.
struct Cause {
  NodeId node;        ///< The new dependent, or the symbol.
  NodeId dependency;  ///< `none` for a lost shield.
  Weight added = 0;   ///< Its share of the growth of the total.
  /// One way in which a change now travels through it to a file that it did not reach before.
  std::vector<NodeId> chain = {};
  std::size_t steps_left_out = 0;  ///< Of a long chain, only the part near the cause is kept.
};

struct Blame {
  std::vector<Cause> causes;  ///< Largest first. Each adds something.
  /// Further causes that were found, and what they add together.
  std::size_t causes_left_out = 0;
  Weight added_left_out = 0;
  /// False if the search ran out of time, so that undoing all that it found does not make the check pass.
  bool is_complete = true;
};

/// In bytes, summed over the sources that both versions have.
struct TextGrowth {
  Weight before = 0;
  Weight after = 0;
  bool is_exceeded = false;
  CountChange grew_most = {};
  std::vector<Cause> causes = {};  ///< Includes, largest first.
};

struct ExceededBudget {
  std::string pattern;
  Weight most;
  std::vector<FileCount> files;  ///< Largest first.
};

struct ExceededMean {
  double most;
  double mean;
};

struct Verdict {
  Question question;
  std::optional<Growth> growth;
  Blame blame;
  std::optional<TextGrowth> text;
  std::vector<ExceededBudget> budgets;
  std::optional<ExceededMean> mean;
  Weight max_cycle = 0;
  std::vector<Cycle> large_cycles;
  std::vector<Cycle> new_cycles;
  std::vector<Gap> gaps;          ///< Of both sides.
  std::size_t unknown_files = 0;  ///< Shown files that a gap reaches. They are not compared.

  [[nodiscard]] bool grew() const { return growth && (growth->total_exceeded || !growth->exceeded.empty()); }
  [[nodiscard]] bool passed() const {
    return !grew() && !(text && text->is_exceeded) && budgets.empty() && !mean && large_cycles.empty() &&
           new_cycles.empty();
  }
};

}  // namespace ripple
