#include "src/subject.hpp"

namespace ripple {

Option base_option(Text& target) {
  return {"--base", "OLD", "The graph from before the change, to compare with", &target};
}

Subject::Subject(const Workspace& workspace, const Text& base)
    : current_(workspace.load(workspace.graph_path())), scope_(workspace.question().edit) {
  require_support(current_, workspace.question().mode);
  if (base) comparison_.emplace(workspace.load(*base), current_);
}

}  // namespace ripple
