// What removing one include would take, and what it would save.
#pragma once

#include "analyzer/advice/advice.hpp"
#include "analyzer/advice/include_model.hpp"

namespace ripple {

/// The includes as they are after the edits so far, in the forms that every trial needs.
struct IncludeState {
  explicit IncludeState(const IncludeModel& model);

  const IncludeModel& model;
  BasicAdjacency<FileId> included;
  BasicAdjacency<FileId> includers;
  std::vector<FileId> order;  ///< Each file after those that it includes, cycles aside.
  bool has_cycles;
};

struct TriedRemoval {
  IncludeToRemove edit;
  Weight saving;
};

/// Absent if the includer needs the header, or if some file would lose what it needs and cannot be given it.
/// O(includes * files behind the header / 64).
[[nodiscard]] std::optional<TriedRemoval> try_removal(const IncludeState& state, IncludeToRemove edit,
                                                      const ByFile<Weight>& importance);

}  // namespace ripple
