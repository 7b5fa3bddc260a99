#pragma once

#include <string>

#include "analyzer/impact/ranking.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// The result of `report`, as text, JSON, CSV or Markdown.
[[nodiscard]] std::string format_counts(const Project& project, const Ranking& ranking, Format format);

/// A name as it reads back from a JSON report, which cannot hold bytes that are not UTF-8.
[[nodiscard]] std::string as_json_keeps(std::string_view name);

}  // namespace ripple
