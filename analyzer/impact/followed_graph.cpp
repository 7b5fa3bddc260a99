#include "analyzer/impact/followed_graph.hpp"

namespace ripple {

FollowedGraph::FollowedGraph(Graph current, const std::optional<Graph>& base) : current_(std::move(current)) {
  if (base) comparison_.emplace(*base, current_);
}

FollowedGraph FollowedGraph::with(std::span<const Gap> gaps) const {
  if (gaps.empty()) return *this;
  return FollowedGraph(with_gaps(current_, gaps),
                       comparison_ ? std::optional(comparison_->before) : std::nullopt);
}

}  // namespace ripple
