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
  ByFile<Weight> changes;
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
  FileFlags measured = {};  ///< Empty without a profile.
  std::optional<History> history = {};
  /// Whether to answer for what the graph knows, where a gap would widen or refuse the answer.
  bool known_only = false;

  [[nodiscard]] bool in_seconds() const { return !measured.empty(); }
  /// The weight of one file, or of one second.
  [[nodiscard]] Weight unit() const { return in_seconds() ? one_second : 1; }
  [[nodiscard]] Weight estimated_weight(FileId file) const {
    return in_seconds() && !measured[file] ? selection.weights[file] : 0;
  }

  template <typename IsAffected>
  [[nodiscard]] Cost cost_of(IsAffected is_affected) const {
    Cost cost;
    for (const FileId file : graph.files()) {
      if (!is_affected(file)) continue;
      cost.files += selection.counts(file) && graph.role(file) == FileRole::counted ? 1U : 0U;
      cost.amount += selection.weights[file];
      cost.estimated += estimated_weight(file);
    }
    return cost;
  }

  /// What one change to each file costs, in files or in microseconds.
  [[nodiscard]] ByFile<Weight> counts(Question question) const;
  /// The same, but always in files.
  [[nodiscard]] ByFile<Weight> file_counts(Question question) const;
  /// The part of each count that is an estimate.
  [[nodiscard]] ByFile<Weight> estimated_counts(Question question) const;
  /// The counts, each times the changes that the history has for its file.
  [[nodiscard]] ByFile<Weight> weighted_by_history(ByFile<Weight> counts) const;
  /// How often each file's count enters the project's total.
  [[nodiscard]] ByFile<Weight> importance() const;
};

}  // namespace ripple
