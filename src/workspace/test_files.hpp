#pragma once

#include "src/workspace/workspace.hpp"

namespace ripple {

/// The names of the project's test files, in the graph or on disk: those that `tests` matches, or else the
/// usual ones in the graph's languages.
[[nodiscard]] Texts find_test_files(const Workspace& workspace, const Graph& graph);

/// Whether a test could read this file, which the graph lacks.
[[nodiscard]] bool could_be_read_by_tests(const std::string& name, const Workspace& workspace,
                                          const Graph& graph);

}  // namespace ripple
