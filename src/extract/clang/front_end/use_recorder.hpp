// Adds to a piece what its code takes from declarations: interfaces, layouts, and the functions that run
// without being named.
#pragma once

#include <llvm/ADT/SmallPtrSet.h>

#include "src/extract/clang/front_end/pieces.hpp"

namespace ripple {

class UseRecorder {
 public:
  UseRecorder(Piece& piece, Pieces& pieces)
      : piece_(piece), pieces_(pieces), at_(piece.declaration->getLocation()) {}
  virtual ~UseRecorder() = default;

  void add_function(const clang::FunctionDecl& declared);
  void add_global(const clang::VarDecl& declared);

 protected:
  virtual void walk(const clang::Stmt* start) = 0;

  // Those that return a value return false, which tells a visitor not to go on to the children.
  void add_layout(clang::QualType type);
  void add_pointed_layout(clang::QualType type);
  void add_alignment(clang::QualType type);
  void add_array_sizes(clang::QualType type);
  bool add_local(const clang::NamedDecl& declaration);
  bool add_reference(const clang::ValueDecl& declaration);
  void add_functions(std::initializer_list<const clang::FunctionDecl*> functions);
  void add_destructor(clang::QualType type);
  void add_variable(const clang::VarDecl& variable);

  [[nodiscard]] clang::SourceLocation place() const { return caller_.isValid() ? caller_ : at_; }

  Piece& piece_;
  Pieces& pieces_;
  clang::ASTContext& context_ = pieces_.context;
  Identities& identities_ = pieces_.identities;
  Fingerprint& own_ = piece_.own;
  clang::SourceLocation at_;
  clang::SourceLocation caller_;  // While a default argument is walked: the call that it is for.
  llvm::SmallDenseMap<const clang::Decl*, unsigned, 16> locals_;
  llvm::SmallPtrSet<const void*, 32> walked_;

 private:
  void add_field(const clang::FieldDecl& field);
  void add_calls_of_lambda(const clang::CXXRecordDecl& closure);
  void add_special_parts(const clang::CXXMethodDecl& method);
};

}  // namespace ripple
