// The text that clang skipped, and that the build's own compiler may read.
//
// The two compilers define other macros. A condition that rests on one of those is in doubt, and so is any
// macro that is defined under such a condition.
#pragma once

#include "src/extract/clang/front_end/compiler.hpp"
#include "src/extract/clang/front_end/directives.hpp"

namespace ripple {

struct OtherBranch {
  TextId path;
  std::uint32_t line;
  llvm::StringRef file;  ///< All the text of the file.
  llvm::StringRef part;
};

/// Also adds the includes in those branches to `builder`. A header that only they read is a branch as a
/// whole.
[[nodiscard]] std::vector<OtherBranch> find_other_branches(const clang::Preprocessor& preprocessor,
                                                           const Compiler& compiler,
                                                           const Directives& directives,
                                                           UnitBuilder& builder);

}  // namespace ripple
