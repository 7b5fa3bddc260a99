#include "analyzer/impact/why.hpp"

#include "analyzer/impact/gap_reach.hpp"

namespace ripple {

WhyAnswer find_why(const FollowedGraph& followed, Question question, FileId changed, FileId target,
                   bool known_only) {
  const Graph& graph = followed.graph();
  const std::vector<Edit> edits = followed.edits({&changed, 1}, question.edit);
  const ChainFinder from_changed(graph, followed.flow(question.mode), edits, changed);
  WhyAnswer answer{question, changed, target, from_changed.chain_to(target), from_changed.affects(changed)};
  if (answer.chain.affected) return answer;

  if (!known_only) {
    require_complete(graph.gaps(), "no chain is known, but there could be one");
    const GapReach unknown(graph, question.mode, std::span(&changed, followed.comparison() ? 0 : 1));
    if (unknown.affects(target))
      return {
          question, changed, target, unknown.chains().chain_to(target), true, {}, unknown.gap_behind(target)};
  }
  answer.is_settled = question.mode != Mode::file && followed.is_settled(target);
  if (followed.comparison()) {
    const Chain other = ChainFinder(graph, from_changed.flow(), edits).chain_to(target);
    if (other.affected) answer.other_cause = other.steps.front();
  }
  return answer;
}

}  // namespace ripple
