// The tests that CTest or Meson would run in a build folder. Nothing there is changed.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace ripple {

struct ListedTest {
  std::string name;
  std::string program;             ///< Absolute; empty if it was not found.
  std::vector<std::string> words;  ///< Its arguments, its environment, and the files that it is said to need.
  std::vector<std::string> runs_after = {};
  bool is_listed_by_its_program = false;
};

/// `folder` is absolute, and `targets` are the absolute paths of what the build links.
[[nodiscard]] std::vector<ListedTest> tests_of_build(const std::string& folder,
                                                     std::span<const std::string> targets);

}  // namespace ripple
