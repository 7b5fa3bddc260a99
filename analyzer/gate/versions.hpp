// Two versions of a graph, counted over the files that both have, so that adding a file is not growth.
#pragma once

#include <vector>

#include "analyzer/impact/project.hpp"
#include "analyzer/model/comparison.hpp"

namespace ripple {

struct Versions {
  /// `all_weights` are by file of the newer graph.
  Versions(const Comparison& comparison, Question question, std::vector<Weight> all_weights,
           KernelOptions kernel);

  [[nodiscard]] std::vector<Weight> count_before() const;
  /// `flow` is `after`, or an alteration of it.
  [[nodiscard]] std::vector<Weight> count(const Flow& flow) const {
    return count_affected(flow, edit, weights, kernel);
  }

  Graph old_graph;
  Graph new_graph;
  Flow before;
  Flow after;
  EditScope edit;
  KernelOptions kernel;
  std::vector<Weight> weights;   ///< By new file; 0 for one that was added.
  std::vector<FileId> old_file;  ///< By new file, or `none`.
  std::vector<UnitId> old_unit;  ///< By new unit, or `none`.
};

}  // namespace ripple
