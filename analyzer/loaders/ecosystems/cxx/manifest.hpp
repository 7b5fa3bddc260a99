// The build's own rules. Logs keep the records of steps that are gone, lack those that have not run, and show
// neither precompiled headers nor what a generated file is made from.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace ripple {

struct CompileStep {
  std::string source;
  std::vector<std::string> inputs = {};  ///< Those that the rules name.
  std::string depfile = {};              ///< Where one is kept after the step has run.
  bool is_recorded = true;               ///< Whether the build tool asks the compiler what it read.
  std::size_t configuration = 0;         ///< Which of a folder's configurations it belongs to.
};

/// Paths start at the build folder.
struct Manifest {
  using ByOutput = std::map<std::string, std::vector<std::string>, std::less<>>;
  std::map<std::string, CompileStep, std::less<>> steps;  ///< By output.
  ByOutput other_rules;                                   ///< The inputs of links and custom commands.
  std::vector<std::string> configured_by;                 ///< What the rules were made from.
  std::vector<std::string> written_with_rules;            ///< Files that are no older than the rules.
  std::string log_folder = ".";
};

/// The rules of Ninja, or those that CMake wrote for Make. Empty if the folder has neither.
[[nodiscard]] Manifest read_manifest(const std::string& folder);

}  // namespace ripple
