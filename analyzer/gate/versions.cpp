#include "analyzer/gate/versions.hpp"

namespace ripple {

Versions::Versions(const Comparison& comparison, Question question, std::vector<Weight> all_weights,
                   KernelOptions kernel)
    : old_graph(comparison.before),
      new_graph(comparison.after),
      before(old_graph, question.mode),
      after(new_graph, question.mode),
      edit(question.edit),
      kernel(kernel),
      weights(std::move(all_weights)),
      old_unit(after.unit_count(), none) {
  for (FileId file = 0; file < new_graph.file_count(); ++file) {
    old_file.push_back(old_graph.find_file(new_graph.file_name(file)).value_or(none));
    if (old_file.back() == none) weights[file] = 0;
    if (question.mode == Mode::file) old_unit[file] = old_file.back();
  }
  for (NodeId merged = 0; merged < comparison.merged.node_count(); ++merged) {
    const NodeId old_node = comparison.in_before[merged];
    const NodeId new_node = comparison.in_after[merged];
    if (old_node != none && new_node != none) old_unit[after.unit_of[new_node]] = before.unit_of[old_node];
  }
}

std::vector<Weight> Versions::count_before() const {
  std::vector<Weight> old_weights(old_graph.file_count());
  for (FileId file = 0; file < old_file.size(); ++file) {
    if (old_file[file] != none) old_weights[old_file[file]] = weights[file];
  }
  return count_affected(before, edit, old_weights, kernel);
}

}  // namespace ripple
