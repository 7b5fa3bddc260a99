// From a parsed source to its unit's symbols and fingerprints.
#pragma once

#include <clang/AST/ASTConsumer.h>

#include "src/extract/clang/front_end/invocation.hpp"
#include "src/extract/clang/front_end/other_branches.hpp"

namespace ripple {

/// Is shown the same declarations as the code generator, and keeps those that could start a piece of the
/// object.
class Definitions : public clang::ASTConsumer {
 public:
  bool HandleTopLevelDecl(clang::DeclGroupRef group) override;
  void HandleInlineFunctionDefinition(clang::FunctionDecl* function) override;
  void HandleCXXStaticMemberVarInstantiation(clang::VarDecl* variable) override;
  void HandleTagDeclDefinition(clang::TagDecl* tag) override;

  llvm::SetVector<const clang::Decl*> found;

 private:
  void add(const clang::Decl& declaration);
};

void describe_object(clang::ASTContext& context, const Definitions& definitions, const Directives& directives,
                     llvm::ArrayRef<OtherBranch> other_branches, const Invocation& invocation,
                     UnitBuilder& builder);

}  // namespace ripple
