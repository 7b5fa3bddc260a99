// A quick look over DOT text before cgraph parses it. It refuses what cgraph would misread or take minutes
// over, and finds where the text can be cut. It builds no graph.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ripple {

struct DotOutline {
  /// Offsets of the graph's start, of some statements directly inside it, and of its end.
  std::vector<std::size_t> cuts;
  /// After this offset, no statement sets anything for the graph as a whole.
  std::size_t last_setting = 0;
};

/// One outline for each graph in `text`, with cuts about `piece_size` bytes apart. Throws if there is none.
[[nodiscard]] std::vector<DotOutline> outline_dot(std::string_view text, const std::string& source,
                                                  std::size_t piece_size);

}  // namespace ripple
