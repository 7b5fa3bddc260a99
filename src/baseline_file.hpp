#pragma once

#include <string>

#include "analyzer/gate/baseline.hpp"

namespace ripple {

/// Reads a saved report, and refuses one that answers another question.
[[nodiscard]] Baseline read_baseline(const std::string& path, const Project& project, Question question);

/// Writes today's report in the format that the file has or, for a new file, that its name suggests.
void update_baseline(const std::string& path, const Project& project, Question question, bool with_cycles);

}  // namespace ripple
