#pragma once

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

/// A graph as one user looks at it: the input of the analyses that report on all files.
struct Project {
  Graph graph;
  Selection selection;
  KernelOptions kernel;

  /// By file.
  [[nodiscard]] std::vector<Weight> counts(Question question) const {
    return count_affected(Flow(graph, question.mode), question.edit, selection.weights, kernel);
  }
};

}  // namespace ripple
