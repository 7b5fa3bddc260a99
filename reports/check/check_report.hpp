#pragma once

#include <string>

#include "analyzer/gate/verdict.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// The result of `check`. CI services want paths from the top of the repository, so they put
/// `repository_prefix`, the root's place in it, before each name.
[[nodiscard]] std::string format_check(const Project& project, const Verdict& verdict, Style style,
                                       const std::string& repository_prefix);

}  // namespace ripple
