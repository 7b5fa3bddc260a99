// A quick look over DOT text before cgraph parses it. It refuses what cgraph would misread or take minutes
// over, and finds where the text can be cut. It builds no graph.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ripple {

/// `node:port` without quotes, which is a mistake unless the node turns out to have ports.
struct PortUse {
  std::string_view node;
  std::string_view port;
};

struct DotOutline {
  std::size_t start = 0;
  /// Offsets of the first word that cgraph gets, of some statements directly inside it, and of its end.
  std::vector<std::size_t> cuts;
  /// After this offset, no statement sets anything for the graph as a whole.
  std::size_t last_setting = 0;
  /// It is strict, which holds across pieces, so cgraph is not told.
  bool merges_edges = false;
  /// An edge has a key, by which a later statement can change it.
  bool has_keys = false;
  std::vector<PortUse> ports = {};
};

/// One outline for each graph in `text`, with cuts about `piece_size` bytes apart. Throws if there is none.
[[nodiscard]] std::vector<DotOutline> outline_dot(std::string_view text, const std::string& source,
                                                  std::size_t piece_size);

/// Whether a text, which may be cut off anywhere, starts with a graph's first keyword.
[[nodiscard]] bool starts_with_graph(std::string_view text);

}  // namespace ripple
