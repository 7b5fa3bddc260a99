// Whether the sources that both versions have now read too much more text, and which includes bring it in.
#pragma once

#include "analyzer/gate/baseline.hpp"
#include "analyzer/gate/policy.hpp"
#include "analyzer/gate/verdict.hpp"
#include "analyzer/gate/versions.hpp"

namespace ripple {

// Both are absent unless the sizes of files are known.

[[nodiscard]] std::optional<TextGrowth> judge_text(const Versions& versions, Tolerance tolerance);
[[nodiscard]] std::optional<TextGrowth> judge_text(const Baseline& baseline, const Project& project,
                                                   const FileFlags& unknown, Tolerance tolerance);

}  // namespace ripple
