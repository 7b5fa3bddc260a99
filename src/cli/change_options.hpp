// How `affected` and `tests` are told what changed.
#pragma once

#include "src/cli/command.hpp"
#include "src/workspace/changes.hpp"

namespace ripple {

struct ChangeArguments {
  Texts files;
  Flag nul_separated;
  Text since;
  BaseSettings base;
};

[[nodiscard]] std::vector<Option> change_options(ChangeArguments& arguments, Settings& settings);

struct FollowedChanges {
  FollowedGraph followed;
  ChangeSet changes;
};

/// Loads the graphs, and finds the changes in them. `names` are the files that were typed. `complete` may add
/// to the current graph first.
[[nodiscard]] FollowedChanges follow_changes(const Workspace& workspace, const ChangeArguments& arguments,
                                             Texts names,
                                             const std::function<Graph(const Graph&)>& complete = {});

}  // namespace ripple
