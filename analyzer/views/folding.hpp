#pragma once

#include <optional>
#include <vector>

#include "analyzer/views/picture.hpp"

namespace ripple {

/// Absent for a file that is not in the picture.
using FileRoles = ByFile<std::optional<Role>>;

struct Folding {
  std::vector<Box> boxes;
  ByFile<std::uint32_t> box_of;
};

/// Puts the files in about `most_boxes` boxes: one each if they fit, else by cycle, else by folder.
[[nodiscard]] Folding fold_files(const Project& project, Mode mode, const FileRoles& roles,
                                 std::size_t most_boxes);

}  // namespace ripple
