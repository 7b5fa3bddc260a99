#pragma once

#include <set>
#include <string>

#include "analyzer/loaders/load_options.hpp"
#include "analyzer/model/graph.hpp"
#include "src/extract/clang/front_end_runs.hpp"
#include "src/system/feedback.hpp"

namespace ripple {

struct SourceExtraction {
  std::string build;  ///< A build folder or a compile_commands.json.
  bool wants_symbols = false;
  std::uint32_t shard = 1;
  std::uint32_t shard_count = 1;
  /// To try edits: the names of the only sources to read, and the text to read in place of some files.
  std::set<std::string, std::less<>> only = {};
  Replacements replacements = {};
};

/// A C or C++ build's steps and tests, who includes whom, and with symbols which declarations each source
/// uses. A source that cannot be read is a gap.
[[nodiscard]] Graph extract_sources(const SourceExtraction& extraction, const LoadOptions& options,
                                    const Feedback& feedback);

}  // namespace ripple
