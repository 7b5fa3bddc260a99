// Walks the tree that the code generator would walk, implicit parts included. Parentheses, casts that do
// nothing and the names of local variables are left out, and values that the compiler works out stand for
// their expressions.
#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/ExprConcepts.h>
#include <clang/AST/ODRHash.h>
#include <clang/AST/StmtCXX.h>
#include <clang/AST/StmtVisitor.h>
#include <clang/Basic/SourceManager.h>

#include "analyzer/support/text.hpp"
#include "src/extract/clang/front_end/compat.hpp"
#include "src/extract/clang/front_end/use_recorder.hpp"
#include "src/extract/clang/unit.hpp"

namespace ripple {
namespace {

using llvm::dyn_cast;
using llvm::isa;

// Each `Visit` returns whether to go on to the statement's children.
class CodeWalker : public clang::ConstStmtVisitor<CodeWalker, bool>, public UseRecorder {
 public:
  using UseRecorder::UseRecorder;

  // NOLINTBEGIN(readability-identifier-naming): clang calls these by name.
  bool VisitStmt(const clang::Stmt* node) {
    using namespace clang;
    if (isa<CompoundStmt, NullStmt, IfStmt, SwitchStmt, SwitchCase, WhileStmt, DoStmt, ForStmt,
            CXXForRangeStmt, BreakStmt, ContinueStmt, IndirectGotoStmt, CXXTryStmt,
            AbstractConditionalOperator, CXXThisExpr, CXXNullPtrLiteralExpr, GNUNullExpr,
            ImplicitValueInitExpr, CXXScalarValueInitExpr, ExprWithCleanups, MaterializeTemporaryExpr,
            CXXStdInitializerListExpr, CompoundLiteralExpr, StmtExpr, VAArgExpr, PredefinedExpr,
            ArrayInitLoopExpr, ArrayInitIndexExpr, CXXPseudoDestructorExpr>(node))
      return true;
    // For anything rarer, clang's own fingerprint has all that is particular to it.
    llvm::FoldingSetNodeID parts;
    ODRHash names;
    node->ProcessODRHash(parts, names);
    own_ << parts.ComputeHash() << names.CalculateHash();
    return true;
  }

  bool VisitIntegerLiteral(const clang::IntegerLiteral* node) { return add_value(*node); }
  bool VisitCharacterLiteral(const clang::CharacterLiteral* node) { return add_value(*node); }
  bool VisitCXXBoolLiteralExpr(const clang::CXXBoolLiteralExpr* node) { return add_value(*node); }
  bool VisitTypeTraitExpr(const clang::TypeTraitExpr* node) { return add_value(*node); }
  bool VisitSizeOfPackExpr(const clang::SizeOfPackExpr* node) { return add_value(*node); }
  bool VisitCXXNoexceptExpr(const clang::CXXNoexceptExpr* node) { return add_value(*node); }
  bool VisitConceptSpecializationExpr(const clang::ConceptSpecializationExpr* node) {
    return add_value(*node);
  }
  bool VisitRequiresExpr(const clang::RequiresExpr* node) { return add_value(*node); }
  bool VisitOffsetOfExpr(const clang::OffsetOfExpr* node) {
    return add_measure(*node, node->getTypeSourceInfo()->getType());
  }
  bool VisitUnaryExprOrTypeTraitExpr(const clang::UnaryExprOrTypeTraitExpr* node) {
    return add_measure(*node, node->getTypeOfArgument());
  }
  bool VisitFloatingLiteral(const clang::FloatingLiteral* node) {
    own_ << node->getValue().bitcastToAPInt();
    return false;
  }
  bool VisitStringLiteral(const clang::StringLiteral* node) {
    const std::string_view text = node->getBytes();
    own_ << node->getCharByteWidth() << from_seen_root(std::string(text), pieces_.root);
    return false;
  }
  bool VisitSourceLocExpr(const clang::SourceLocExpr* node) {
    const clang::PresumedLoc place =
        context_.getSourceManager().getPresumedLoc(caller_.isValid() ? caller_ : node->getLocation());
    const std::string_view asked = node->getBuiltinStr();
    if (place.isValid() && !contains(asked, "FUNC"))
      own_ << from_seen_root(place.getFilename(), pieces_.root)
           << (contains(asked, "FILE") ? 0 : place.getLine());
    if (place.isValid() && (contains(asked, "COLUMN") || contains(asked, "source")))
      own_ << place.getColumn();
    own_ << node->getBuiltinStr();
    return false;
  }

  bool VisitDeclRefExpr(const clang::DeclRefExpr* node) {
    at_ = node->getLocation();
    if (!isa<clang::EnumConstantDecl>(node->getDecl())) return add_reference(*node->getDecl());
    piece_.folded.emplace_back(node->getDecl(), at_);
    return add_value(*node);
  }
  bool VisitMemberExpr(const clang::MemberExpr* node) {
    at_ = node->getMemberLoc();
    own_ << node->isArrow() << node->hasQualifier();
    add_reference(*node->getMemberDecl());
    const clang::QualType object = node->getBase()->getType();
    if (context_.getLangOpts().CPlusPlus) add_layout(node->isArrow() ? object->getPointeeType() : object);
    return true;
  }
  bool VisitCallExpr(const clang::CallExpr* node) {
    add_floating_point_options(*node);
    return true;
  }
  bool VisitUnaryOperator(const clang::UnaryOperator* node) {
    own_ << node->getOpcode();
    if (node->isIncrementDecrementOp()) add_layout(node->getType()->getPointeeType());
    if (node->getOpcode() == clang::UO_Deref) add_alignment(node->getSubExpr()->getType()->getPointeeType());
    return true;
  }
  bool VisitBinaryOperator(const clang::BinaryOperator* node) {
    own_ << node->getOpcode();
    add_floating_point_options(*node);
    if (!node->isAdditiveOp() && !node->isCompoundAssignmentOp() && !node->isPtrMemOp()) return true;
    for (const clang::Expr* operand : {node->getLHS(), node->getRHS()})
      add_layout(operand->getType()->getPointeeType());
    return true;
  }
  bool VisitArraySubscriptExpr(const clang::ArraySubscriptExpr* node) {
    add_layout(node->getType());
    add_alignment(node->getType());
    return true;
  }
  bool VisitCastExpr(const clang::CastExpr* node) {
    own_ << node->getCastKind();
    if (node->path_empty() && node->getCastKind() != clang::CK_Dynamic) return true;
    for (const clang::QualType type : {node->getType(), node->getSubExpr()->getType()})
      add_pointed_layout(type);
    return true;
  }
  bool VisitInitListExpr(const clang::InitListExpr* node) {
    if (const clang::FieldDecl* member = node->getInitializedFieldInUnion()) own_ << member->getFieldIndex();
    walk(node->getArrayFiller());
    add_destructor(node->getType());
    return true;
  }
  bool VisitOpaqueValueExpr(const clang::OpaqueValueExpr* node) {
    if (walked_.insert(node).second) walk(node->getSourceExpr());
    return false;
  }

  bool VisitCXXConstructExpr(const clang::CXXConstructExpr* node) {
    at_ = node->getLocation();
    own_ << node->isElidable() << node->requiresZeroInitialization();
    add_reference(*node->getConstructor());
    return true;
  }
  bool VisitCXXInheritedCtorInitExpr(const clang::CXXInheritedCtorInitExpr* node) {
    return add_reference(*node->getConstructor());
  }
  bool VisitCXXBindTemporaryExpr(const clang::CXXBindTemporaryExpr* node) {
    add_destructor(node->getType());
    return true;
  }
  bool VisitCXXNewExpr(const clang::CXXNewExpr* node) {
    own_ << node->isArray() << node->getNumPlacementArgs();
    add_functions({node->getOperatorNew(), node->getOperatorDelete()});
    add_layout(node->getAllocatedType());
    if (node->isArray()) add_destructor(node->getAllocatedType());
    return true;
  }
  bool VisitCXXDeleteExpr(const clang::CXXDeleteExpr* node) {
    own_ << node->isArrayForm() << node->isGlobalDelete();
    add_functions({node->getOperatorDelete()});
    add_destructor(node->getDestroyedType());
    return true;
  }
  bool VisitCXXThrowExpr(const clang::CXXThrowExpr* node) {
    if (const clang::Expr* thrown = node->getSubExpr()) add_pointed_layout(thrown->getType());
    if (const clang::Expr* thrown = node->getSubExpr()) add_destructor(thrown->getType());
    return true;
  }
  bool VisitCXXCatchStmt(const clang::CXXCatchStmt* node) {
    if (const clang::VarDecl* caught = node->getExceptionDecl()) {
      add_variable(*caught);
      add_pointed_layout(caught->getType().getNonReferenceType());
    }
    return true;
  }
  bool VisitCXXTypeidExpr(const clang::CXXTypeidExpr* node) {
    add_pointed_layout(node->isTypeOperand() ? node->getTypeOperand(context_)
                                             : node->getExprOperand()->getType());
    return true;
  }
  bool VisitCXXDefaultArgExpr(const clang::CXXDefaultArgExpr* node) {
    return walk_for(node->getUsedLocation(), node->getExpr());
  }
  bool VisitCXXDefaultInitExpr(const clang::CXXDefaultInitExpr* node) {
    return walk_for(node->getUsedLocation(), node->getExpr());
  }
  // Its body is that of a method, which is a piece of its own if it is called.
  bool VisitLambdaExpr(const clang::LambdaExpr* node) {
    for (const clang::Expr* capture : node->capture_inits()) walk(capture);
    return false;
  }
  bool VisitBlockExpr(const clang::BlockExpr* node) { return walk_for({}, node->getBody()); }
  bool VisitCapturedStmt(const clang::CapturedStmt* node) { return !walk_for({}, node->getCapturedStmt()); }
  bool VisitCXXRewrittenBinaryOperator(const clang::CXXRewrittenBinaryOperator* /*node*/) { return true; }
  bool VisitCoroutineBodyStmt(const clang::CoroutineBodyStmt* /*node*/) { return true; }

  bool VisitDeclStmt(const clang::DeclStmt* node) {
    for (const clang::Decl* declaration : node->decls()) {
      if (const auto* alias = dyn_cast<clang::TypedefNameDecl>(declaration))
        add_array_sizes(alias->getUnderlyingType());
      const auto* variable = dyn_cast<clang::VarDecl>(declaration);
      if (variable != nullptr && !variable->hasExternalStorage()) add_variable(*variable);
    }
    return false;
  }
  // From clang 21, its own fingerprint leaves out the texts.
  bool VisitAsmStmt(const clang::AsmStmt* node) {
    own_ << node->generateAsmString(context_) << node->isVolatile() << node->getNumOutputs();
    for (unsigned index = 0; index < node->getNumOutputs(); ++index) own_ << node->getOutputConstraint(index);
    for (unsigned index = 0; index < node->getNumInputs(); ++index) own_ << node->getInputConstraint(index);
    for (unsigned index = 0; index < node->getNumClobbers(); ++index) own_ << node->getClobber(index);
    return true;
  }
  bool VisitReturnStmt(const clang::ReturnStmt* node) {
    own_ << (node->getNRVOCandidate() != nullptr);
    return true;
  }
  bool VisitLabelStmt(const clang::LabelStmt* node) { return !add_local(*node->getDecl()); }
  bool VisitGotoStmt(const clang::GotoStmt* node) { return add_local(*node->getLabel()); }
  bool VisitAddrLabelExpr(const clang::AddrLabelExpr* node) { return add_local(*node->getLabel()); }
  bool VisitAttributedStmt(const clang::AttributedStmt* node) {
    for (const clang::Attr* attribute : node->getAttrs()) own_ << text_of(*attribute, context_);
    return true;
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  static const clang::Stmt* without_wrappers(const clang::Stmt* node) {
    while (const auto* wrapper = llvm::dyn_cast_or_null<clang::Expr>(node)) {
      const auto* cast = dyn_cast<clang::CastExpr>(wrapper);
      const bool does_nothing = cast != nullptr && cast->getCastKind() == clang::CK_NoOp &&
                                !cast->getType().isVolatileQualified() && !cast->isXValue();
      node = does_nothing ? cast->getSubExpr() : wrapper->IgnoreParens();
      if (const auto* constant = dyn_cast<clang::ConstantExpr>(node)) node = constant->getSubExpr();
      if (const auto* argument = dyn_cast<clang::SubstNonTypeTemplateParmExpr>(node))
        node = argument->getReplacement();
      if (node == wrapper) break;
    }
    return node;
  }

  // It keeps a stack of its own, since a sum of thousands of terms is as deep as it is long.
  void walk(const clang::Stmt* start) override {
    for (llvm::SmallVector<const clang::Stmt*, 32> pending{start}; !pending.empty();) {
      const clang::Stmt* const node = without_wrappers(pending.pop_back_val());
      own_ << (node == nullptr              ? clang::Stmt::NoStmtClass
               : isa<clang::CastExpr>(node) ? clang::Stmt::ImplicitCastExprClass
                                            : node->getStmtClass());
      if (node == nullptr) continue;
      if (const auto* value = dyn_cast<clang::Expr>(node); value != nullptr && !has_length_of_path(*value)) {
        own_ << identities_.of(value->getType()) << value->getValueKind();
        if (value->isPRValue()) add_layout(value->getType());
      }
      if (!Visit(node)) continue;
      const std::size_t before = pending.size();
      pending.append(node->child_begin(), node->child_end());
      std::reverse(pending.begin() + before, pending.end());
      own_ << pending.size() - before;
    }
  }

  [[nodiscard]] bool has_length_of_path(const clang::Expr& value) const {
    const auto* text = dyn_cast<clang::StringLiteral>(&value);
    return text != nullptr && text->getBytes().contains(pieces_.root);
  }

  bool walk_for(clang::SourceLocation caller, const clang::Stmt* node) {
    const clang::SourceLocation outer = std::exchange(caller_, caller_.isValid() ? caller_ : caller);
    walk(node);
    caller_ = outer;
    return false;
  }

  bool add_value(const clang::Expr& node) {
    clang::Expr::EvalResult result;
    if (node.isValueDependent() || !node.EvaluateAsInt(result, context_)) return VisitStmt(&node);
    own_ << result.Val.getInt();
    return false;
  }

  bool add_measure(const clang::Expr& node, clang::QualType measured) {
    if (const clang::RecordDecl* record = measured->getBaseElementTypeUnsafe()->getAsRecordDecl())
      piece_.folded.emplace_back(record, node.getExprLoc());
    return add_value(node);
  }

  void add_floating_point_options(const clang::Expr& node) {
    if (!node.getType().isNull() && node.getType()->isFloatingType())
      own_ << node.getFPFeaturesInEffect(context_.getLangOpts()).getAsOpaqueInt();
  }
};

}  // namespace

void describe_code(Piece& piece, Pieces& pieces) {
  CodeWalker walker(piece, pieces);
  if (const auto* function = dyn_cast<clang::FunctionDecl>(piece.declaration)) {
    walker.add_function(*function);
  } else {
    walker.add_global(*llvm::cast<clang::VarDecl>(piece.declaration));
  }
}

}  // namespace ripple
