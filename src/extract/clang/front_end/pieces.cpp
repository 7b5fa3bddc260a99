#include "src/extract/clang/front_end/pieces.hpp"

#include <clang/AST/CXXInheritance.h>
#include <clang/AST/RecordLayout.h>

#include "src/extract/clang/front_end/compat.hpp"

namespace ripple {

Piece& Pieces::piece_for(const clang::NamedDecl& declaration, Piece::Facet facet) {
  Piece*& piece = known_[{declaration.getCanonicalDecl(), facet}];
  if (piece == nullptr) piece = &pieces_.emplace_back(Piece{&declaration, facet});
  return *piece;
}

Piece& Pieces::code_of(const clang::ValueDecl& declaration) { return piece_for(declaration, Piece::code); }

Piece& Pieces::virtual_table_of(const clang::CXXRecordDecl& record) {
  return piece_for(*record.getDefinition(), Piece::virtual_table);
}

Piece* Pieces::layout_of(clang::QualType type) {
  if (type.isNull()) return nullptr;
  const clang::RecordDecl* record = type->getBaseElementTypeUnsafe()->getAsRecordDecl();
  if (record != nullptr) record = record->getDefinition();
  if (record == nullptr || record->isDependentType() || record->isInvalidDecl()) return nullptr;
  Piece& piece = piece_for(*record, Piece::layout);
  if (!std::exchange(piece.is_defined, true)) describe_layout(piece);
  return &piece;
}

void Pieces::complete() {
  while (described_ < pieces_.size()) {
    Piece& piece = pieces_[described_++];
    if (piece.facet == Piece::code) describe_code(piece, *this);
    if (piece.facet == Piece::virtual_table) describe_virtual_table(piece);
  }
}

void Pieces::describe_layout(Piece& piece) {
  const auto& record = *llvm::cast<clang::RecordDecl>(piece.declaration);
  const clang::ASTRecordLayout& layout = context.getASTRecordLayout(&record);
  const auto add_part = [&](clang::QualType type, clang::SourceLocation at) {
    piece.own << identities.of(type);
    if (Piece* const part = layout_of(type)) {
      piece.own << part->own;
      piece.references.push_back({part, at});
    }
  };
  piece.own << identities.of(record) << identities.attributes_of(record) << record.isUnion()
            << record.canPassInRegisters() << layout.getSize().getQuantity()
            << layout.getDataSize().getQuantity() << layout.getAlignment().getQuantity();
  for (const clang::FieldDecl* field : record.fields()) {
    add_part(field->getType(), field->getLocation());
    piece.own << layout.getFieldOffset(field->getFieldIndex()) << field->isMutable();
    if (field->isBitField()) piece.own << field->getBitWidth()->EvaluateKnownConstInt(context);
  }
  const auto* const cxx = llvm::dyn_cast<clang::CXXRecordDecl>(&record);
  if (cxx == nullptr) return;
  for (const clang::CXXBaseSpecifier& base : cxx->bases()) {
    add_part(base.getType(), base.getBeginLoc());
    piece.own << base.isVirtual() << base.getAccessSpecifier();
  }
  piece.own << cxx->isTriviallyCopyable() << cxx->hasTrivialDestructor();
  if (!cxx->isDynamicClass()) return;
  for (const clang::CXXMethodDecl* method : cxx->methods()) {
    // An implicit one is declared only once something asks for it.
    if (method->isVirtual() && !method->isImplicit()) piece.own << identities.of(*method);
  }
  const clang::CXXMethodDecl* const key = context.getCurrentKeyFunction(cxx);
  piece.own << cxx->getVisibility() << cxx->getTemplateSpecializationKind()
            << (key != nullptr ? identities.of(*key) : Fingerprint());
}

void Pieces::describe_virtual_table(Piece& piece) {
  const auto& record = *llvm::cast<clang::CXXRecordDecl>(piece.declaration);
  if (Piece* const layout = layout_of(type_of(record)))
    piece.references.push_back({layout, record.getLocation()});
  piece.own << identities.of(record);
  clang::CXXFinalOverriderMap overriders;
  record.getFinalOverriders(overriders);
  for (const auto& [method, by_subobject] : overriders) {
    for (const auto& [subobject, finals] : by_subobject) {
      const clang::CXXMethodDecl& final = *finals.front().Method;
      piece.own << identities.interface_of(final);
      piece.references.push_back({&code_of(final), record.getLocation()});
    }
  }
}

}  // namespace ripple
