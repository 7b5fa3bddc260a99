#pragma once

#include "analyzer/model/graph.hpp"
#include "analyzer/model/root.hpp"

namespace ripple {

/// `graph`, which was made from the build in `folder`, with the tests that CTest or Meson has there.
[[nodiscard]] Graph with_tests_of_build(const Graph& graph, const std::string& folder, const Root& root);

}  // namespace ripple
