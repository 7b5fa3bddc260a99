#pragma once

#include <optional>
#include <vector>

#include "analyzer/counts.hpp"
#include "analyzer/selection.hpp"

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

/// With a profile, weights are microseconds.
inline constexpr Weight one_second = 1'000'000;

/// How often each file changed lately.
struct History {
  std::size_t commits = 0;
  std::vector<Weight> changes;  ///< By file.
};

/// A graph as one user looks at it: the input of the analyses that report on all files.
struct Project {
  Graph graph;
  Selection selection;
  KernelOptions kernel;
  Flags measured = {};  ///< By file; empty without a profile.
  std::optional<History> history = {};

  [[nodiscard]] bool in_seconds() const { return !measured.empty(); }
  [[nodiscard]] Weight estimated_weight(FileId file) const {
    return in_seconds() && !measured[file] ? selection.weights[file] : 0;
  }

  /// By file: what one change to it costs, in files or in microseconds.
  [[nodiscard]] std::vector<Weight> counts(Question question) const;
  /// The same, but always in files.
  [[nodiscard]] std::vector<Weight> file_counts(Question question) const;
  /// The part of each count that is an estimate.
  [[nodiscard]] std::vector<Weight> estimated_counts(Question question) const;
  /// The counts, each times the changes that the history has for its file.
  [[nodiscard]] std::vector<Weight> burdens(std::vector<Weight> counts) const;
  /// By file: how often its count enters the project's total.
  [[nodiscard]] std::vector<Weight> importance() const;
};

}  // namespace ripple
