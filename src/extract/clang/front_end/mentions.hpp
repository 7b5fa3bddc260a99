// What the project's code names, as it is written: also in types, in templates and in functions that nobody
// calls.
#pragma once

#include <clang/AST/ASTContext.h>
#include <llvm/ADT/MapVector.h>

#include "src/extract/clang/front_end/unit_builder.hpp"

namespace ripple {

struct Mention {
  const clang::NamedDecl* named;
  clang::SourceLocation at;
  bool needs_only_name;  ///< For a class: whether a forward declaration would do.
};

struct Mentions {
  /// By the `written_as` of the declaration that holds them; null for those that none holds.
  llvm::MapVector<const clang::NamedDecl*, std::vector<Mention>> by_holder;
  /// The project's declarations, by their names. All operators are called "operator".
  llvm::StringMap<std::vector<const clang::NamedDecl*>> by_name;
};

[[nodiscard]] Mentions find_mentions(clang::ASTContext& context, UnitBuilder& builder);

/// The declaration that someone wrote and that `declaration` is an instance or a part of. A field is a part
/// of its class, an enumerator of its enum, and all that is declared in a function of that function.
[[nodiscard]] const clang::NamedDecl& written_as(const clang::NamedDecl& declaration);

}  // namespace ripple
