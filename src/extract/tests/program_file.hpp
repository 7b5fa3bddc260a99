// What a linked file says about the others that it may load or start. No build rule shows those.
#pragma once

#include <string>

namespace ripple {

struct ProgramFile {
  bool is_library = false;  ///< A shared one.
  bool loads_libraries = false;
  /// Texts with NUL between them: the names of the libraries that it is linked to and, if it can start
  /// programs, all its constants.
  std::string mentions;
};

/// Empty for a file that is missing, or is not 64-bit ELF.
[[nodiscard]] ProgramFile read_program_file(const std::string& path);

}  // namespace ripple
