#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "analyzer/impact/ranking.hpp"

namespace ripple {

struct Folder {
  std::string_view path;    ///< With a slash at its end; empty for the top.
  std::uint32_t parent;     ///< `none` for the top, which comes first.
  std::uint32_t files = 0;  ///< At any depth, as for the total.
  Weight total = 0;
};

struct FolderTree {
  std::vector<Folder> folders;      ///< Parents before their children.
  ByFile<std::uint32_t> folder_of;  ///< `none` for those that were not given.
};

[[nodiscard]] FolderTree folder_tree(const Graph& graph, std::span<const FileCount> rows);

}  // namespace ripple
