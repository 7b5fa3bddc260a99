#pragma once

#include <string>
#include <vector>

namespace ripple {

/// The absolute paths of the files and folders that the CMake or Meson build in `folder` installs.
[[nodiscard]] std::vector<std::string> installed_by(const std::string& folder);

}  // namespace ripple
