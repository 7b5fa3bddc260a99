#pragma once

#include <string>
#include <vector>

namespace ripple {

struct CompileCommand {
  std::string folder;
  std::string source;                  ///< Absolute.
  std::vector<std::string> arguments;  ///< With response files read in.
  bool is_for_clang = false;           ///< Whether it compiles C, C++ or Objective-C.
};

/// The commands in a `compile_commands.json`, or in the folder that holds one.
[[nodiscard]] std::vector<CompileCommand> load_compile_database(std::string path);

}  // namespace ripple
