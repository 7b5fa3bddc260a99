// Loading that goes through the cache of graphs. An entry is stored under the digest of the very bytes that
// were parsed, whatever happens to the file meanwhile.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analyzer/loaders/load_options.hpp"
#include "analyzer/model/graph.hpp"

namespace ripple {

/// `parse` gets the file's bytes, unless the cache has what it made of them before.
[[nodiscard]] Graph load_file_cached(const std::string& path, const LoadOptions& options,
                                     const std::function<Graph(std::string)>& parse);

/// The same for `files`, which lie below `folder`.
[[nodiscard]] Graph load_files_cached(const std::string& folder, const std::vector<std::string>& files,
                                      const LoadOptions& options,
                                      const std::function<Graph(std::vector<std::string>)>& parse);

/// Notes in the run's trace how a graph was come by.
[[nodiscard]] Graph traced(Graph graph, const char* decision);

}  // namespace ripple
