#pragma once

#include <string>
#include <string_view>

#include "analyzer/loaders/load_options.hpp"
#include "analyzer/model/graph.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {

/// Reads a DOT file, a `.tsbuildinfo`, a folder of either, a build folder or, for `-`, standard input.
[[nodiscard]] Graph load_graph(const std::string& path, const LoadOptions& options = {},
                               Caller caller = Caller());

/// Reads DOT or build info that is already in memory, as UTF-8 with LF line ends. `source` names it in
/// errors.
[[nodiscard]] Graph load_text(std::string_view text, const std::string& source,
                              const LoadOptions& options = {});

/// `options` with `path`, or the folder that holds it, as their home, unless they have one.
[[nodiscard]] LoadOptions located_at(const std::string& path, LoadOptions options);

}  // namespace ripple
