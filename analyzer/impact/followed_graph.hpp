// The graph that `affected` and `why` follow a change through: one graph, or one merged with its base.
#pragma once

#include <optional>
#include <span>

#include "analyzer/impact/comparison.hpp"

namespace ripple {

class FollowedGraph {
 public:
  explicit FollowedGraph(Graph current, const std::optional<Graph>& base = std::nullopt);

  [[nodiscard]] const Graph& graph() const { return comparison_ ? comparison_->merged.graph : current_; }
  [[nodiscard]] const std::optional<Comparison>& comparison() const { return comparison_; }
  /// False for a file that only the base has.
  [[nodiscard]] bool is_current(FileId file) const {
    return !comparison_ || current_.find_file(graph().file_name(file)).has_value();
  }
  /// With a base, the differences from it, whatever the `scope`.
  [[nodiscard]] std::vector<Edit> edits(std::span<const FileId> named, EditScope scope) const {
    return comparison_ ? comparison_->edits(named) : edits_in(current_, named, scope);
  }

  /// Without a base, the mode's own. With one, no change reaches a settled step, or a source that has only
  /// such steps.
  [[nodiscard]] Flow flow(Mode mode) const;
  [[nodiscard]] bool is_settled(FileId file) const;

  /// The same with `change` made to the current graph and, if `in_both`, to the base. Ids can differ
  /// afterwards.
  template <typename Change>
  [[nodiscard]] FollowedGraph changed(Change change, bool in_both = false) const {
    if (!comparison_) return FollowedGraph(change(current_));
    return FollowedGraph(change(current_), in_both ? change(comparison_->before) : comparison_->before);
  }
  /// The same with more gaps, whose files may be new to it.
  [[nodiscard]] FollowedGraph with(std::span<const Gap> gaps) const;

 private:
  Graph current_;
  std::optional<Comparison> comparison_;
};

}  // namespace ripple
