// The only code that talks to cgraph, which is Ripple's only DOT parser.
#pragma once

#include <memory>

#include "analyzer/loaders/dot/dot_graph.hpp"
#include "analyzer/loaders/dot/parser/line_feed.hpp"

namespace ripple {

/// Reads one graph, a piece at a time. While it lives, other threads wait for cgraph.
class CgraphReader {
 public:
  CgraphReader(LineFeed& lines, DotGraph& graph);
  CgraphReader(const CgraphReader&) = delete;
  CgraphReader& operator=(const CgraphReader&) = delete;
  ~CgraphReader();

  /// Adds the piece that was last started in `lines` to `graph`. The defaults of earlier pieces apply.
  void read_piece(bool revisits_edges);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace ripple
