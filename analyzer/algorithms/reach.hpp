// The counting kernel: for every vertex at once, the total weight of the distinct marks that it reaches.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analyzer/algorithms/adjacency.hpp"
#include "analyzer/support/weight.hpp"

namespace ripple {

/// How to run the kernel. No choice here changes a result.
struct KernelOptions {
  unsigned threads = 0;             ///< 0 for every core.
  std::size_t instruction_set = 0;  ///< An index into `available_row_operations()`.
};

/// `mark_of` gives each vertex a file, which is an index into `weights`, or `none`. A vertex reaches itself.
/// Time O(arcs * marks / 8192) row operations at worst; memory O(vertices + arcs).
[[nodiscard]] std::vector<Weight> reach_totals(const Adjacency& graph, std::span<const FileId> mark_of,
                                               std::span<const Weight> weights, KernelOptions options = {});

}  // namespace ripple
