#pragma once

#include <string>

#include "analyzer/views/folders.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// The result of `report --by folder`, as text, JSON, CSV or Markdown: the `most` costliest folders, with the
/// worst last, as in any report.
[[nodiscard]] std::string format_folders(const Project& project, Question question, const FolderTree& tree,
                                         const FolderCosts& costs, std::size_t most, Format format);

}  // namespace ripple
