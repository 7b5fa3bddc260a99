// A file whose dependencies are unknown may be reached by any change, and pass it on. So it is taken as
// edited, and the one propagation rule does the rest.
#pragma once

#include <optional>
#include <span>

#include "analyzer/impact/chain.hpp"

namespace ripple {

/// The files that a graph's gaps may affect.
class GapReach {
 public:
  GapReach() = default;
  /// `changed` files are left out, since what happens to them is known. Without gaps, this costs nothing.
  GapReach(const Graph& graph, Mode mode, std::span<const FileId> changed = {});

  /// An index into the graph's gaps; `none` if no gap reaches the file.
  [[nodiscard]] std::uint32_t gap_behind(FileId file) const { return gap_of_.empty() ? none : gap_of_[file]; }
  [[nodiscard]] bool affects(FileId file) const { return gap_behind(file) != none; }
  /// Only for files that it affects.
  [[nodiscard]] const ChainFinder& chains() const { return *chains_; }

 private:
  std::optional<ChainFinder> chains_;
  ByFile<std::uint32_t> gap_of_;
};

/// The files of the current graph that are in a gap because they are not built, and in no other.
[[nodiscard]] FileFlags files_not_built(const Graph& graph);

}  // namespace ripple
