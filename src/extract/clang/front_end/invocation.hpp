// From a compile command to a run of clang that only reads.
#pragma once

#include <clang/Frontend/CompilerInvocation.h>

#include <memory>

#include "src/extract/clang/front_end/compiler.hpp"
#include "src/extract/clang/front_end/files.hpp"

namespace ripple {

struct Invocation {
  std::shared_ptr<clang::CompilerInvocation> options;  ///< Null if the command does not compile C or C++.
  Compiler compiler;
  Fingerprint code_flags;  ///< Without those for warnings, debug information and the preprocessor.
  Fingerprint preprocessor_flags;
};

/// `database` has one entry. This makes the entry's folder the working folder of `files`.
[[nodiscard]] Invocation invocation_of(llvm::StringRef database,
                                       const llvm::IntrusiveRefCntPtr<Files>& files);

}  // namespace ripple
