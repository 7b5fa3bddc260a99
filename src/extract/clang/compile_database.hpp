#pragma once

#include <string>
#include <vector>

namespace ripple {

struct CompileCommand {
  std::string folder;
  std::string source;                  ///< Absolute.
  std::vector<std::string> arguments;  ///< With response files read in.
};

/// The commands for C, C++ and Objective-C in a `compile_commands.json`, or in the folder that holds one.
[[nodiscard]] std::vector<CompileCommand> load_compile_database(std::string path);

}  // namespace ripple
