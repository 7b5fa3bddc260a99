// Two versions of a graph, counted over the files that both know, so that adding a file is not growth.
#pragma once

#include <vector>

#include "analyzer/impact/project.hpp"

namespace ripple {

struct Versions {
  /// `project` holds the newer version.
  Versions(Graph base, const Project& project, Question question);

  [[nodiscard]] ByFile<Weight> count_before() const;
  /// `flow` is `after`, or an alteration of it.
  [[nodiscard]] ByFile<Weight> count(const Flow& flow) const {
    return selection.with_own_weights(count_affected(flow, edit, weights, kernel));
  }

  Graph old_graph;
  Graph new_graph;
  Flow before;
  Flow after;
  const Selection& selection;
  EditScope edit;
  KernelOptions kernel;

  // These are by the files and units of the newer version.
  FileFlags unknown;        ///< Whether a gap of either version reaches it.
  ByFile<Weight> weights;   ///< 0 for one that was added, or is unknown.
  ByFile<FileId> old_file;  ///< `none` for one that was added.
  ByUnit<UnitId> old_unit;
};

}  // namespace ripple
