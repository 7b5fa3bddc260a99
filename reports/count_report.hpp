#pragma once

#include <string>

#include "analyzer/ranking.hpp"
#include "reports/style.hpp"

namespace ripple {

/// The result of `report`, as text, JSON, CSV or Markdown.
[[nodiscard]] std::string format_counts(const Project& project, const Ranking& ranking, Format format);

}  // namespace ripple
