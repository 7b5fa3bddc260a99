#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "analyzer/support/error.hpp"

namespace ripple {

/// A new, private folder, which is removed with all in it. Links in it are not followed.
class ScratchFolder {
 public:
  ScratchFolder() {
    if (mkdtemp(path_.data()) == nullptr)
      throw Error("cannot make a temporary folder", "Set TMPDIR to a folder that you can write to.", {path_});
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_ = std::filesystem::canonical(std::filesystem::temp_directory_path()) / "ripple-XXXXXX";
};

}  // namespace ripple
