#include "src/workspace/followed_graph.hpp"

namespace ripple {

Subject::Subject(const Workspace& workspace, const BaseSettings& base)
    : current_(workspace.load_current()), scope_(workspace.question().edit) {
  require_support(current_, workspace.question().mode);
  if (base.graph) comparison_.emplace(workspace.load_base(base), current_);
}

}  // namespace ripple
