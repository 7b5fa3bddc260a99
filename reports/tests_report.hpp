#pragma once

#include <string>

#include "analyzer/impact/tests.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// What made the choice wider than the graph's own edges would, a sentence each.
[[nodiscard]] std::vector<std::string> notes_on(const Graph& graph, const TestChoice& choice);

/// The result of `tests`.
[[nodiscard]] std::string format_tests(const Graph& graph, const TestChoice& choice, Format format,
                                       bool nul_separated);

}  // namespace ripple
