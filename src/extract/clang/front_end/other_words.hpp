// Branches that clang skipped have no tree. So their words are taken for names, and whatever has such a name
// in the project is taken to be used, with all the words in it.
#pragma once

#include "src/extract/clang/front_end/mentions.hpp"
#include "src/extract/clang/front_end/other_branches.hpp"

namespace ripple {

struct OtherWords {
  struct Text {
    TextId path;
    std::uint32_t line;
    Fingerprint words;
  };
  std::vector<Text> texts;  ///< The branches, and the macros and declarations that they lead to.
  std::vector<const clang::NamedDecl*> declarations;
};

[[nodiscard]] OtherWords follow_other_words(llvm::ArrayRef<OtherBranch> branches, const Mentions& mentions,
                                            const Directives& directives, UnitBuilder& builder);

}  // namespace ripple
