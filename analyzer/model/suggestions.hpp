#pragma once

#include <string_view>
#include <vector>

#include "analyzer/model/graph.hpp"

namespace ripple {

/// Up to three file names that `typed` may have meant, best first: a slip of the keys, another letter
/// case, or missing or extra leading folders.
[[nodiscard]] std::vector<std::string_view> nearest_file_names(const Graph& graph, std::string_view typed);

/// For each name, the file that differs from it only in letter case, if there is one.
[[nodiscard]] std::vector<std::optional<FileId>> files_in_other_case(const Graph& graph,
                                                                     const std::vector<std::string>& names);

}  // namespace ripple
