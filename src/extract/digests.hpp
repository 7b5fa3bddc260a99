#pragma once

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/model/graph.hpp"
#include "analyzer/model/root.hpp"

namespace ripple {

/// The time now, by the clock that stamps files.
[[nodiscard]] FileTime file_time_now();

/// `graph` with a digest for each file that is named from the root, so that a later edit can be seen. A file
/// that was written after the extraction `started` may have been read in either state, and is a gap.
[[nodiscard]] Graph with_digests(const Graph& graph, const Root& root, FileTime started);

}  // namespace ripple
