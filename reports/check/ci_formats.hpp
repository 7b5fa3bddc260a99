// Findings in the formats that CI services read. The findings must be quoted with `printable`.
#pragma once

#include <string>

#include "reports/check/findings.hpp"

namespace ripple {

[[nodiscard]] std::string github_annotations(const Graph& graph, const Findings& findings,
                                             const std::string& prefix);
[[nodiscard]] std::string sarif_log(const Graph& graph, const Findings& findings, const std::string& prefix);
[[nodiscard]] std::string junit_report(const Graph& graph, const Findings& findings,
                                       const std::string& prefix);

}  // namespace ripple
