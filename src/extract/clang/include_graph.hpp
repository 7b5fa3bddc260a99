#pragma once

#include <string>

#include "analyzer/model/graph.hpp"
#include "analyzer/model/root.hpp"
#include "src/system/feedback.hpp"

namespace ripple {

/// Who includes whom in all of a compilation database. A source that cannot be read is a gap.
[[nodiscard]] Graph extract_includes(const std::string& database, const Root& root, unsigned threads,
                                     const Feedback& feedback);

}  // namespace ripple
