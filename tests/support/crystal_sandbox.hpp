#pragma once

#include "tests/support/sandbox.hpp"

namespace ripple {

/// For tests that need the Crystal compiler. They share one build of the extractor, kept in the build folder.
class WithCrystal : public Sandbox {
 protected:
  void SetUp() override {
    if (!has_program("crystal")) GTEST_SKIP() << "needs crystal and llvm-14-dev";
    const std::filesystem::path shared = std::filesystem::path(RIPPLE_BINARY_DIR) / "test-cache";
    std::filesystem::create_directories(shared);
    std::filesystem::create_directory_symlink(shared, home / "cache");
  }
};

}  // namespace ripple
