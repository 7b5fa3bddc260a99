// From the paths that changed to the files of a graph, never leaving out one that might be affected.
#pragma once

#include "reports/affected_report.hpp"
#include "src/system/git.hpp"
#include "src/workspace/workspace.hpp"

namespace ripple {

/// `typed` are names from the user, and `from_git` is absent unless git was asked. With `has_base`, the
/// project's graph holds the old version's files too.
[[nodiscard]] ChangeSet resolve_changes(const Workspace& workspace, const Project& project,
                                        const Texts& typed,
                                        const std::optional<std::vector<ChangedPath>>& from_git,
                                        bool has_base);

}  // namespace ripple
