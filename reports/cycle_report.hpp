#pragma once

#include <span>
#include <string>

#include "analyzer/impact/cycles.hpp"
#include "analyzer/impact/project.hpp"
#include "reports/format/escape.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// The result of `cycles`.
[[nodiscard]] std::string format_cycles(const Project& project, Question question,
                                        std::span<const Cycle> cycles, Style style);

/// "a -> b -> a", with the middle of a long loop left out.
[[nodiscard]] std::string describe_loop(const Graph& graph, std::span<const FileId> loop, Quote quote);

}  // namespace ripple
