#pragma once

#include <span>
#include <vector>

#include "analyzer/algorithms/reach.hpp"
#include "analyzer/impact/flow.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {

/// For each file, the total weight of the files that are affected when it alone changes.
/// With weights of 1, that is the file's count.
[[nodiscard]] ByFile<Weight> count_affected(const Flow& flow, EditScope scope,
                                            std::span<const Weight> weights, KernelOptions options = {},
                                            Caller caller = Caller());

/// The same for a change to the signature of each unit alone.
[[nodiscard]] ByUnit<Weight> count_affected_by_unit(const Flow& flow, std::span<const Weight> weights,
                                                    KernelOptions options);

}  // namespace ripple
