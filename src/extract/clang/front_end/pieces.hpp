// What an object file is made from: functions, variables, layouts and virtual tables, each with a fingerprint
// of itself and a list of the others that it needs. Template instances and implicit members are pieces too.
#pragma once

#include <clang/AST/DeclCXX.h>

#include <deque>

#include "src/extract/clang/front_end/identities.hpp"

namespace ripple {

struct Piece {
  enum Facet : std::uint8_t { code, layout, virtual_table };
  struct Reference {
    const Piece* piece;
    clang::SourceLocation at;
  };

  const clang::NamedDecl* declaration;  ///< Its definition, if this source has one.
  Facet facet;
  bool is_defined = false;
  Fingerprint own = {};  ///< That of a layout covers all the layouts in it.
  std::vector<Reference> references = {};
  /// Declarations whose values were folded into `own`, such as an enumerator.
  std::vector<std::pair<const clang::NamedDecl*, clang::SourceLocation>> folded = {};
};

class Pieces {
 public:
  Pieces(clang::ASTContext& context, Identities& identities, llvm::StringRef root)
      : context(context), identities(identities), root(root) {}

  /// A function or a variable. It is described by the next `complete`.
  Piece& code_of(const clang::ValueDecl& declaration);
  Piece& virtual_table_of(const clang::CXXRecordDecl& record);
  /// Null unless `type` is a complete class, or an array of one.
  Piece* layout_of(clang::QualType type);

  /// Describes all that has been asked for, and all that this needs.
  void complete();
  [[nodiscard]] const std::deque<Piece>& all() const { return pieces_; }

  clang::ASTContext& context;
  Identities& identities;
  llvm::StringRef root;

 private:
  Piece& piece_for(const clang::NamedDecl& declaration, Piece::Facet facet);
  void describe_layout(Piece& piece);
  void describe_virtual_table(Piece& piece);

  std::deque<Piece> pieces_;
  llvm::DenseMap<std::pair<const clang::Decl*, unsigned>, Piece*> known_;
  std::size_t described_ = 0;
};

/// Fills in a piece of code from its body or initializer.
void describe_code(Piece& piece, Pieces& pieces);

}  // namespace ripple
