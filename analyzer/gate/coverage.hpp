// Whether the files that a check could compare are enough for a pass to mean anything.
#pragma once

#include "analyzer/gate/policy.hpp"
#include "analyzer/gate/verdict.hpp"

namespace ripple {

/// `verdict` with the gaps of both sides, and the number of files that they make `unknown`. Throws in place
/// of a pass when a regression could well hide in those files, unless the project asks for the known part
/// alone.
[[nodiscard]] Verdict with_coverage(Verdict verdict, const Project& project, const Policy& policy,
                                    std::span<const Gap> base_gaps, const FileFlags& unknown);

}  // namespace ripple
