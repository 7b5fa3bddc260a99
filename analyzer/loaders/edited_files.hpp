#pragma once

#include <string>
#include <vector>

#include "analyzer/loaders/load_options.hpp"
#include "analyzer/model/graph.hpp"

namespace ripple {

/// The gap, if there is one, of the files that were edited after the graph was made. A file's digest decides.
/// Without one, it is edited if it is clearly newer than all the `inputs` that the graph was read from. If a
/// file that configures the graph is, all files are. `hashes_unchanged` is as in RecordReader.
[[nodiscard]] std::vector<Gap> find_edited_files(const Graph& graph, std::span<const std::string> inputs,
                                                 const LoadOptions& options,
                                                 bool (*hashes_unchanged)(std::string_view) = nullptr);

}  // namespace ripple
