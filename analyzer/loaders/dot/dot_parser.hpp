// The one interface to what is in parser/: cgraph, and the scan that comes before it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analyzer/loaders/dot/dot_graph.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {

/// How to split the work. No choice here changes the result.
struct DotSplitting {
  unsigned processes = 1;  ///< More than one forks this process, since cgraph cannot run on two threads.
  std::size_t piece_size = 8192;
  std::size_t least_pieces_per_process = 16;
};

/// Every graph in `text`, which is UTF-8 with LF line ends. `source` names it in errors. Safe to call from
/// several threads, which take turns.
[[nodiscard]] std::vector<DotGraph> parse_dot(std::string_view text, const std::string& source,
                                              DotSplitting splitting = {}, Caller caller = Caller());

/// Whether the start of a file, which may be cut off anywhere, is the start of a DOT graph.
[[nodiscard]] bool starts_like_dot(std::string_view start);

}  // namespace ripple
