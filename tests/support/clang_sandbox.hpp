#pragma once

#include "tests/support/sandbox.hpp"

namespace ripple {

/// For tests that need Ripple's C and C++ front end.
class WithClang : public Sandbox {
 protected:
  void SetUp() override {
    if (!has_front_end()) GTEST_SKIP() << "needs clang, libclang-dev, libclang-cpp-dev and llvm-dev";
  }

  void write_database(const std::vector<std::string>& sources, const std::string& compiler) const {
    nlohmann::json entries;
    for (const std::string& source : sources)
      entries.push_back(
          {{"directory", folder}, {"file", source}, {"command", (compiler + " -c ").append(source)}});
    write("compile_commands.json", entries.dump());
  }

  /// A CMake project in build/, with `lines` after its head.
  [[nodiscard]] Outcome build_with_cmake(const std::string& lines, const std::string& flags = "") const {
    write("CMakeLists.txt",
          "cmake_minimum_required(VERSION 3.22)\nproject(p C CXX)\nenable_testing()\n" + lines + '\n');
    return run("cmake -B build -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON " + flags +
               " && cmake --build build");
  }
};

}  // namespace ripple
