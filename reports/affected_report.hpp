#pragma once

#include <string>

#include "analyzer/chain.hpp"
#include "analyzer/project.hpp"
#include "reports/style.hpp"

namespace ripple {

struct AffectedListing {
  Question question;
  std::vector<FileId> changed;
  std::vector<FileId> listed;
};

/// The result of `affected`. With `nul_separated`, text has each name's exact bytes and a NUL after it.
[[nodiscard]] std::string format_affected(const Graph& graph, const AffectedListing& listing,
                                          const Tracer& tracer, Format format, bool nul_separated);

}  // namespace ripple
