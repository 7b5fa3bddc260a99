#pragma once

#include <optional>
#include <vector>

#include "analyzer/views/picture.hpp"

namespace ripple {

/// By file; absent for one that is not in the picture.
using FileRoles = std::vector<std::optional<Role>>;

struct Folding {
  std::vector<Box> boxes;
  std::vector<std::uint32_t> box_of;  ///< By file.
};

/// Puts the files in about `most_boxes` boxes: one each if they fit, else by cycle, else by folder.
[[nodiscard]] Folding fold_files(const Project& project, Mode mode, const FileRoles& roles,
                                 std::size_t most_boxes);

}  // namespace ripple
