#pragma once

#include <string>

#include "analyzer/impact/affected.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// What a reader of the listing must know besides, a sentence each.
[[nodiscard]] std::vector<std::string> notes_on(const Project& project, const Affected& affected);

/// The result of `affected`. With `nul_separated`, text has each name's exact bytes and a NUL after it.
[[nodiscard]] std::string format_affected(const Project& project, const Affected& affected, Format format,
                                          bool nul_separated);

}  // namespace ripple
