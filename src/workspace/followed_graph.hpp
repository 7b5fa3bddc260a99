// The graph that `affected` and `why` follow a change through: GRAPH alone, or GRAPH merged with its base.
#pragma once

#include <optional>
#include <span>

#include "analyzer/model/comparison.hpp"
#include "src/workspace/workspace.hpp"

namespace ripple {

class Subject {
 public:
  Subject(const Workspace& workspace, const BaseSettings& base);

  [[nodiscard]] const Graph& graph() const { return comparison_ ? comparison_->merged : current_; }
  [[nodiscard]] const std::optional<Comparison>& comparison() const { return comparison_; }
  /// False for a file that only the base has.
  [[nodiscard]] bool is_current(FileId file) const {
    return !comparison_ || current_.find_file(graph().file_name(file)).has_value();
  }
  [[nodiscard]] std::vector<Edit> edits(std::span<const FileId> named) const {
    return comparison_ ? comparison_->edits(named) : edits_in(current_, named, scope_);
  }

 private:
  Graph current_;
  EditScope scope_;
  std::optional<Comparison> comparison_;
};

}  // namespace ripple
