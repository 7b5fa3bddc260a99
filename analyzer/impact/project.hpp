#pragma once

#include <optional>
#include <vector>

#include "analyzer/impact/counts.hpp"
#include "analyzer/impact/selection.hpp"

namespace ripple {

/// The choices that give a count its meaning.
struct Question {
  Mode mode = Mode::file;
  EditScope edit = EditScope::any;

  /// Without an edit scope that makes no difference in its mode.
  [[nodiscard]] Question simplified() const {
    return {mode, mode == Mode::signature ? edit : EditScope::any};
  }

  friend bool operator==(const Question&, const Question&) = default;
};

/// How often each file changed lately.
struct History {
  std::size_t commits = 0;
  std::vector<Weight> changes;  ///< By file.
};

/// What analyzing some files again comes to.
struct Cost {
  Weight files = 0;
  Weight amount = 0;     ///< In the project's unit.
  Weight estimated = 0;  ///< The part of `amount` that was not measured.
};

/// A graph as one user looks at it: the input of the analyses that report on all files.
struct Project {
  Graph graph;
  Selection selection;
  KernelOptions kernel;
  Flags measured = {};  ///< By file; empty without a profile.
  std::optional<History> history = {};

  [[nodiscard]] bool in_seconds() const { return !measured.empty(); }
  /// The weight of one file, or of one second.
  [[nodiscard]] Weight unit() const { return in_seconds() ? one_second : 1; }
  [[nodiscard]] Weight estimated_weight(FileId file) const {
    return in_seconds() && !measured[file] ? selection.weights[file] : 0;
  }

  template <typename IsAffected>
  [[nodiscard]] Cost cost_of(IsAffected is_affected) const {
    Cost cost;
    for (FileId file = 0; file < graph.file_count(); ++file) {
      if (!is_affected(file)) continue;
      cost.files += selection.counts(file) ? 1U : 0U;
      cost.amount += selection.weights[file];
      cost.estimated += estimated_weight(file);
    }
    return cost;
  }

  /// By file: what one change to it costs, in files or in microseconds.
  [[nodiscard]] std::vector<Weight> counts(Question question) const;
  /// The same, but always in files.
  [[nodiscard]] std::vector<Weight> file_counts(Question question) const;
  /// The part of each count that is an estimate.
  [[nodiscard]] std::vector<Weight> estimated_counts(Question question) const;
  /// The counts, each times the changes that the history has for its file.
  [[nodiscard]] std::vector<Weight> weighted_by_history(std::vector<Weight> counts) const;
  /// By file: how often its count enters the project's total.
  [[nodiscard]] std::vector<Weight> importance() const;
};

}  // namespace ripple
