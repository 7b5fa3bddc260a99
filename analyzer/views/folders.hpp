// The counts of the listed files, added up by folder.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "analyzer/impact/ranking.hpp"

namespace ripple {

struct Folder {
  std::string_view path;  ///< With a slash at its end; empty for the top.
  std::uint32_t parent;   ///< `none` for the top, which comes first.
};

/// It refers to the graph's names.
struct FolderTree {
  std::vector<Folder> folders;      ///< By path, so parents come before their children.
  ByFile<std::uint32_t> folder_of;  ///< `none` for a file that is not listed.
};

[[nodiscard]] FolderTree folder_tree(const Project& project);

/// What the changes to some files cost: one to each, or those of the history.
struct Tally {
  std::uint32_t files = 0;
  Weight changes = 0;
  Weight total = 0;
  FileCount worst{none, 0};  ///< The file that adds most to the total; the first by name among equals.

  void add(const Tally& other);
  /// Of one change.
  [[nodiscard]] double mean() const {
    return changes == 0 ? 0 : static_cast<double>(total) / static_cast<double>(changes);
  }
};

struct FolderCosts {
  std::vector<Tally> direct;  ///< By folder, for the files that lie directly in it.
  std::vector<Tally> nested;  ///< By folder, for those at any depth.
  /// The folders that hold files directly, largest direct total first. So no file is counted twice, and a
  /// folder does not lead only because it holds the others.
  std::vector<std::uint32_t> ranked;

  [[nodiscard]] Weight total() const { return nested.front().total; }
};

/// `counts` are those of one change to each file.
[[nodiscard]] FolderCosts folder_costs(const Project& project, const FolderTree& tree,
                                       const ByFile<Weight>& counts);

}  // namespace ripple
