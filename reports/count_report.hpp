#pragma once

#include <span>
#include <string>

#include "analyzer/ranking.hpp"
#include "reports/style.hpp"

namespace ripple {

/// The result of `report`, as text, JSON, CSV or Markdown.
[[nodiscard]] std::string format_counts(const Project& project, Question question,
                                        std::span<const FileCount> rows, Format format);

}  // namespace ripple
