// Fingerprints that say which type or declaration is meant, and how it looks from outside. They rest on no
// address and no line, so they are the same in every source.
#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/Mangle.h>

#include "src/extract/clang/front_end/fingerprint.hpp"

namespace ripple {

class Identities {
 public:
  explicit Identities(clang::ASTContext& context) : context_(context), mangler_(context) {}

  /// Typedefs make no difference.
  Fingerprint of(clang::QualType type);
  /// Its scope, its name, its template arguments and, for a function, its type.
  Fingerprint of(const clang::Decl& given);
  /// All that a user of a function or variable is compiled against, without its body or initializer.
  Fingerprint interface_of(const clang::ValueDecl& given);
  /// Those that can change code.
  Fingerprint attributes_of(const clang::Decl& declaration);

  /// The name that the linker knows it by.
  std::string link_name_of(const clang::NamedDecl& declaration);

 private:
  Fingerprint of_unqualified(const clang::Type& type);
  Fingerprint of(llvm::ArrayRef<clang::TemplateArgument> arguments);
  Fingerprint own_name_of(const clang::NamedDecl& declaration);

  clang::ASTContext& context_;
  clang::ASTNameGenerator mangler_;
  llvm::DenseMap<const void*, Fingerprint> known_;
  llvm::DenseMap<const void*, Fingerprint> interfaces_;
  llvm::DenseMap<std::uint64_t, unsigned> namesakes_;
};

}  // namespace ripple
