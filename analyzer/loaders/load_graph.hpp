#pragma once

#include <string>
#include <string_view>

#include "analyzer/loaders/load_options.hpp"
#include "analyzer/model/graph.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {

/// Reads a DOT file, a producer's record, a folder that holds some of these or, for `-`, standard input.
[[nodiscard]] Graph load_graph(const std::string& path, const LoadOptions& options = {},
                               Caller caller = Caller());

/// Reads DOT or a record that is already in memory, as UTF-8 with LF line ends. `source` names it in
/// errors.
[[nodiscard]] Graph load_text(std::string_view text, const std::string& source,
                              const LoadOptions& options = {});

/// Whether `path` has the ending of a producer's record that is a graph by itself.
[[nodiscard]] bool is_record_of_build(std::string_view path);

/// Whether `path` is meant as a graph, by its ending or by how it starts. It need not be a valid one.
[[nodiscard]] bool looks_like_graph(const std::string& path);

/// What can be loaded, in words: "a DOT file, a build folder".
[[nodiscard]] std::string kinds_of_graph();

/// `options` with `path`, or the folder that holds it, as their home, unless they have one.
[[nodiscard]] LoadOptions located_at(const std::string& path, LoadOptions options);

}  // namespace ripple
