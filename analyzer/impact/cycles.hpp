#pragma once

#include <vector>

#include "analyzer/impact/flow.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {

/// Two or more files that all affect each other.
struct Cycle {
  std::vector<FileId> files;  ///< Ascending.
  /// A shortest loop through one shown file: each depends on the next, and the last on the first.
  std::vector<FileId> loop;
};

/// The cycles that hold a `shown` file, largest first. Where units are nodes, a cycle is a ring of nodes
/// that pass changes on, so a file can be in several. O(units + dependencies).
[[nodiscard]] std::vector<Cycle> find_cycles(const Flow& flow, const FileFlags& shown,
                                             Caller caller = Caller());

}  // namespace ripple
