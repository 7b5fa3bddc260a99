#pragma once

#include <string>

#include "analyzer/gate/baseline.hpp"

namespace ripple {

/// Throws if the older graph, from `path`, counts in another way than today's.
void require_same_kind(const Provenance& before, const Provenance& now, const std::string& path);

/// Reads a saved report, and refuses one that answers another question.
[[nodiscard]] Baseline read_baseline(const std::string& path, const Project& project, Question question);

/// Writes today's report in the format that the file has or, for a new file, that its name suggests.
void update_baseline(const std::string& path, const Project& project, Question question, bool with_cycles);

}  // namespace ripple
