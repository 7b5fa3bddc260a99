#include "analyzer/gate/versions.hpp"

#include "analyzer/impact/gap_reach.hpp"
#include "analyzer/model/merge.hpp"

namespace ripple {

Versions::Versions(Graph base, const Project& project, Question question)
    : old_graph(std::move(base)),
      new_graph(project.graph),
      before(old_graph, question.mode),
      after(new_graph, question.mode),
      selection(project.selection),
      edit(question.edit),
      kernel(project.kernel),
      weights(project.selection.weights),
      old_unit(after.unit_count()) {
  const GapReach unknown_before(old_graph, question.mode);
  const GapReach unknown_now(new_graph, question.mode);
  for (const FileId file : new_graph.files()) {
    const FileId old = old_file.emplace_back(old_graph.find_file(new_graph.file_name(file)).value_or(none));
    unknown.push_back(unknown_now.affects(file) || (old != none && unknown_before.affects(old)));
    if (old == none || unknown[file]) weights[file] = 0;
    if (question.mode == Mode::file && old != none)
      old_unit[Flow::unit_of_file(file)] = Flow::unit_of_file(old);
  }
  const MergedGraph merged = merge_graphs(old_graph, new_graph, {});
  for (const NodeId node : merged.graph.nodes()) {
    const NodeId old_node = merged.in_first[node];
    const NodeId new_node = merged.in_second[node];
    if (old_node != none && new_node != none) old_unit[after.unit_of[new_node]] = before.unit_of[old_node];
  }
}

ByFile<Weight> Versions::count_before() const {
  ByFile<Weight> old_weights(old_graph.file_count());
  for (const FileId file : old_file.ids()) {
    if (old_file[file] != none) old_weights[old_file[file]] = weights[file];
  }
  ByFile<Weight> counts = count_affected(before, edit, old_weights, kernel);
  for (const FileId file : selection.own_weights.ids()) {
    if (old_file[file] != none) counts[old_file[file]] += selection.own_weights[file];
  }
  return counts;
}

}  // namespace ripple
