#pragma once

#include <string>

#include "analyzer/gate/baseline.hpp"
#include "src/workspace/workspace.hpp"

namespace ripple {

/// Throws if the older graph, from `path`, counts in another way than today's.
void require_same_kind(bool was_flat, const Graph& now, const std::string& path);

/// Reads a saved report, and refuses one that may answer another question.
[[nodiscard]] Baseline read_baseline(const std::string& path, const Workspace& workspace,
                                     const Project& project);

/// Today's report, in the format that the file at `path` has or that its name suggests. But it is JSON
/// wherever text could not say what its counts mean.
[[nodiscard]] std::string updated_baseline(const std::string& path, const Workspace& workspace,
                                           const Project& project);

}  // namespace ripple
