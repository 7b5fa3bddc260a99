// Whether a change to one file reaches another, and by which way.
#pragma once

#include <optional>

#include "analyzer/impact/chain.hpp"
#include "analyzer/impact/followed_graph.hpp"
#include "analyzer/impact/project.hpp"

namespace ripple {

struct WhyAnswer {
  Question question;
  FileId changed;
  FileId target;
  Chain chain;
  bool changed_is_edited = true;
  /// For a target that the changed file spares: the first step of another edit's chain to it.
  std::optional<Step> other_cause = {};
  /// For a target that only a gap makes affected: an index into the graph's gaps. The chain then starts at
  /// one of the gap's files.
  std::uint32_t gap = none;
  bool is_settled = false;  ///< Whether the target is compiled to the same code in both graphs.
};

/// Throws if no chain is known and the graph is incomplete. With `known_only`, gaps are left aside.
[[nodiscard]] WhyAnswer find_why(const FollowedGraph& followed, Question question, FileId changed,
                                 FileId target, bool known_only = false);

}  // namespace ripple
