// The compiler that a command names, which need not be clang.
#pragma once

#include <llvm/ADT/StringMap.h>

#include <optional>
#include <string>
#include <vector>

#include "src/extract/clang/front_end/fingerprint.hpp"

namespace ripple {

/// By name: all that follows the name in the definition.
using Macros = llvm::StringMap<std::string>;

/// Those that `text` defines before any line marker for the command line.
[[nodiscard]] Macros macros_in(llvm::StringRef text);

struct Compiler {
  std::string path;                    ///< Empty if it is not on this machine.
  std::vector<std::string> arguments;  ///< That make it print its macros, and do nothing else.

  /// What it defines by itself. Empty if it cannot be asked. It is run once for each set of arguments.
  [[nodiscard]] const Macros& macros() const;
  [[nodiscard]] bool is_this_clang() const;
  /// The `-std=` that makes clang read the same language. Empty if that is not known.
  [[nodiscard]] std::string standard() const;
};

/// `command` starts with the compiler's name. `language` is as for `-x`.
[[nodiscard]] Compiler compiler_of(const std::vector<std::string>& command, const std::string& folder,
                                   const std::string& language);

}  // namespace ripple
