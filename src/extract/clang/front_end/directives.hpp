// What the preprocessor did: its includes, the macros that it used, and the text that it skipped.
#pragma once

#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/MapVector.h>

#include "src/extract/clang/front_end/fingerprint.hpp"
#include "src/extract/clang/front_end/unit_builder.hpp"

namespace ripple {

struct MacroUse {
  unsigned offset;
  const clang::IdentifierInfo* name;
  const clang::MacroInfo* macro;
};

struct Directives {
  /// The project's files in the order of reading, each with the parts that were skipped.
  llvm::MapVector<clang::FileID, std::vector<llvm::StringRef>> skipped;
  /// Of the project's macros. Those of one file are in its order.
  llvm::DenseMap<clang::FileID, std::vector<MacroUse>> expansions;
  std::vector<std::pair<clang::FileID, MacroUse>> tests;
  /// Of any macro: the file that spells its name, and its definition.
  llvm::MapVector<std::pair<clang::FileID, const clang::MacroInfo*>, unsigned> spellings;
  llvm::SetVector<clang::FileID> with_line_numbers;  ///< The files in which `__LINE__` was expanded.
  Fingerprint pragmas;                 ///< Those that can change code, and leave no mark in the tree.
  std::vector<Place> lasting_pragmas;  ///< Those that can change the code after them, also in other files.
};

/// Adds the includes to `builder`, and the rest to `directives`.
[[nodiscard]] std::unique_ptr<clang::PPCallbacks> watch_directives(const clang::Preprocessor& preprocessor,
                                                                   UnitBuilder& builder,
                                                                   Directives& directives,
                                                                   bool watches_macros);

}  // namespace ripple
