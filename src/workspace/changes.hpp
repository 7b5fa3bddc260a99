// From the paths that changed to the files of a graph, never leaving out one that might be affected.
#pragma once

#include "analyzer/impact/affected.hpp"
#include "src/system/git.hpp"
#include "src/workspace/workspace.hpp"

namespace ripple {

struct ResolvedChanges {
  ChangeSet changes;
  std::vector<Gap> gaps;  ///< Those that the changes show the graph to have.
};

/// `followed` with the dependencies that [inputs] declares, also on changed files that it lacked.
[[nodiscard]] FollowedGraph with_inputs(
    const Workspace& workspace, const FollowedGraph& followed, const Texts& typed,
    const std::optional<std::vector<ChangedPath>>& from_git = std::nullopt);

/// `typed` are names from the user, and `from_git` is absent unless git was asked.
[[nodiscard]] ResolvedChanges resolve_changes(
    const Workspace& workspace, const FollowedGraph& followed, const Texts& typed,
    const std::optional<std::vector<ChangedPath>>& from_git = std::nullopt);

}  // namespace ripple
