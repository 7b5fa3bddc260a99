#pragma once

#include <string>
#include <utility>
#include <vector>

#include "src/extract/clang/compile_database.hpp"

namespace ripple {

/// The name of a clang in PATH. Throws if there is none.
[[nodiscard]] std::string find_clang();

/// Runs clang's preprocessor, and returns each includer with what it includes, as absolute paths.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> scan_includes(const std::string& clang,
                                                                             const CompileCommand& command);

}  // namespace ripple
