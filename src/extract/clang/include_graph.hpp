#pragma once

#include <string>

#include "analyzer/model/root.hpp"

namespace ripple {

/// Who includes whom in all of a compilation database, as DOT.
[[nodiscard]] std::string extract_includes(const std::string& database, const Root& root, unsigned threads);

}  // namespace ripple
