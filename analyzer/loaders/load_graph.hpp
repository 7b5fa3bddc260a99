#pragma once

#include <string>
#include <string_view>

#include "analyzer/graph.hpp"
#include "analyzer/loaders/load_options.hpp"

namespace ripple {

/// Reads a DOT file, a folder of DOT files or, for `-`, standard input.
[[nodiscard]] Graph load_graph(const std::string& path, const LoadOptions& options = {});

/// Reads DOT text that is already in memory, as UTF-8 with LF line ends. `source` names it in errors.
[[nodiscard]] Graph load_dot(std::string_view text, const std::string& source,
                             const LoadOptions& options = {});

}  // namespace ripple
