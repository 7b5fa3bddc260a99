#include "src/extract/clang/front_end/mentions.hpp"

#include <clang/AST/RecursiveASTVisitor.h>

#include "src/extract/clang/front_end/compat.hpp"

namespace ripple {
namespace {

using llvm::dyn_cast;
using llvm::isa;

const clang::NamedDecl* pattern_of(const clang::NamedDecl& declaration) {
  if (const auto* function = dyn_cast<clang::FunctionDecl>(&declaration))
    return function->getTemplateInstantiationPattern();
  if (const auto* variable = dyn_cast<clang::VarDecl>(&declaration))
    return variable->getTemplateInstantiationPattern();
  if (const auto* instance = dyn_cast<clang::ClassTemplateSpecializationDecl>(&declaration);
      instance != nullptr && !instance->hasDefinition())
    return instance->isExplicitSpecialization() ? nullptr : instance->getSpecializedTemplate();
  if (const auto* record = dyn_cast<clang::CXXRecordDecl>(&declaration))
    return record->getTemplateInstantiationPattern();
  if (const auto* generic = dyn_cast<clang::TemplateDecl>(&declaration)) return generic->getTemplatedDecl();
  return nullptr;
}

bool stands_alone(const clang::NamedDecl& declaration) {
  using namespace clang;
  if (declaration.isImplicit() || declaration.isTemplateParameter() ||
      declaration.getParentFunctionOrMethod() != nullptr)
    return false;
  const auto* owner = dyn_cast<CXXRecordDecl>(declaration.getDeclContext());
  if (isa<FunctionDecl>(declaration)) return owner == nullptr || !owner->isLambda();
  // The types and constants of a trait are found only in an instance, so they go with the class.
  if (owner != nullptr && (owner->isDependentContext() || isa<ClassTemplateSpecializationDecl>(owner) ||
                           owner->getTemplateInstantiationPattern() != nullptr))
    return isa<CXXRecordDecl>(declaration) && declaration.getIdentifier() != nullptr;
  if (isa<TagDecl>(declaration))
    return declaration.getIdentifier() != nullptr || !declaration.getDeclContext()->isRecord();
  return isa<VarDecl, TypedefNameDecl, ConceptDecl>(declaration) && !isa<ParmVarDecl>(declaration);
}

class MentionFinder : public clang::RecursiveASTVisitor<MentionFinder> {
 public:
  explicit MentionFinder(UnitBuilder& builder) : builder_(builder) {}

  // NOLINTBEGIN(readability-identifier-naming): clang calls these by name.
  bool TraverseDecl(clang::Decl* declaration) {
    if (declaration == nullptr) return true;
    const bool is_container =
        isa<clang::TranslationUnitDecl, clang::NamespaceDecl, clang::LinkageSpecDecl>(declaration);
    if (!is_container && holder_ == nullptr && !builder_.is_project(declaration->getLocation())) return true;
    const clang::NamedDecl* const outer = holder_;
    if (const auto* named = dyn_cast<clang::NamedDecl>(declaration); named != nullptr && !is_container)
      enter(*named);
    RecursiveASTVisitor::TraverseDecl(declaration);
    holder_ = outer;
    return true;
  }

  bool VisitDeclRefExpr(clang::DeclRefExpr* node) {
    return add(node->getFoundDecl(), node->getLocation()) && add(node->getDecl(), node->getLocation());
  }
  bool VisitMemberExpr(clang::MemberExpr* node) {
    return add(node->getMemberDecl(), node->getMemberLoc()) &&
           add_class_behind(node->getBase()->IgnoreParenImpCasts()->getType(), node->getMemberLoc());
  }
  bool VisitOverloadExpr(clang::OverloadExpr* node) {
    for (const clang::NamedDecl* candidate : node->decls())
      add(candidate->getUnderlyingDecl(), node->getNameLoc());
    return true;
  }
  bool VisitConceptSpecializationExpr(clang::ConceptSpecializationExpr* node) {
    return add(node->getNamedConcept(), node->getExprLoc());
  }
  bool VisitCXXDeleteExpr(clang::CXXDeleteExpr* node) {
    return add_class_behind(node->getArgument()->getType(), node->getExprLoc());
  }
  bool VisitArraySubscriptExpr(clang::ArraySubscriptExpr* node) {
    return add_class_behind(node->getType(), node->getExprLoc());
  }
  bool VisitBinaryOperator(clang::BinaryOperator* node) {
    return !(node->isAdditiveOp() || node->isCompoundAssignmentOp()) ||
           add_class_behind(node->getLHS()->getType(), node->getExprLoc());
  }
  bool VisitCastExpr(clang::CastExpr* node) {
    if (node->path_empty() && node->getCastKind() != clang::CK_Dynamic) return true;
    return add_class_behind(node->getType(), node->getExprLoc()) &&
           add_class_behind(node->getSubExpr()->getType(), node->getExprLoc());
  }
  bool VisitUnaryExprOrTypeTraitExpr(clang::UnaryExprOrTypeTraitExpr* node) {
    return add(node->getTypeOfArgument()->getAsRecordDecl(), node->getExprLoc());
  }
  bool VisitExpr(clang::Expr* node) {
    return !node->isPRValue() || node->getType().isNull() ||
           add(node->getType()->getAsRecordDecl(), node->getExprLoc());
  }

  bool VisitPointerTypeLoc(clang::PointerTypeLoc type) { return allow_incomplete(type.getPointeeLoc()); }
  bool VisitReferenceTypeLoc(clang::ReferenceTypeLoc type) { return allow_incomplete(type.getPointeeLoc()); }
  bool VisitTypedefNameDecl(clang::TypedefNameDecl* alias) {
    return allow_incomplete(alias->getTypeSourceInfo()->getTypeLoc());
  }
  bool VisitFriendDecl(clang::FriendDecl* other) {
    return other->getFriendType() == nullptr || allow_incomplete(other->getFriendType()->getTypeLoc());
  }
  bool VisitFunctionDecl(clang::FunctionDecl* function) {
    const clang::FunctionTypeLoc type = function->getFunctionTypeLoc();
    if (function->doesThisDeclarationHaveABody() || !type) return true;
    for (const clang::ParmVarDecl* parameter : function->parameters()) {
      if (parameter->getTypeSourceInfo() != nullptr)
        allow_incomplete(parameter->getTypeSourceInfo()->getTypeLoc());
    }
    return allow_incomplete(type.getReturnLoc());
  }
  bool VisitTagTypeLoc(clang::TagTypeLoc type) {
    const clang::TagDecl* const tag = type.getTypePtr()->getDecl();
    return add(tag, type.getNameLoc(), isa<clang::RecordDecl>(tag) && may_be_incomplete(type));
  }
  bool VisitTypedefTypeLoc(clang::TypedefTypeLoc type) {
    return add(type.getTypePtr()->getDecl(), type.getNameLoc()) &&
           (may_be_incomplete(type) || add(type.getType()->getAsRecordDecl(), type.getNameLoc()));
  }
  bool VisitUsingTypeLoc(clang::UsingTypeLoc type) {
    return add(shadow_of(type), type.getNameLoc()) &&
           add(shadow_of(type)->getUnderlyingDecl(), type.getNameLoc());
  }
  bool VisitTemplateSpecializationTypeLoc(clang::TemplateSpecializationTypeLoc type) {
    return add(type.getTypePtr()->getTemplateName().getAsTemplateDecl(), type.getTemplateNameLoc()) &&
           add(type.getType()->getAsRecordDecl(), type.getTemplateNameLoc());
  }
  bool VisitUsingDecl(clang::UsingDecl* node) {
    for (const clang::UsingShadowDecl* shadow : node->shadows())
      add(shadow->getTargetDecl(), node->getLocation());
    return true;
  }
  bool VisitClassTemplateSpecializationDecl(clang::ClassTemplateSpecializationDecl* node) {
    return add(node->getSpecializedTemplate(), node->getLocation());
  }
  // NOLINTEND(readability-identifier-naming)

  Mentions found;

 private:
  void enter(const clang::NamedDecl& declaration) {
    if (declaration.isImplicit() || declaration.isTemplateParameter() ||
        declaration.getParentFunctionOrMethod() != nullptr || isa<clang::ParmVarDecl>(declaration))
      return;
    const clang::NamedDecl& written = written_as(declaration);
    holder_ = stands_alone(written) ? &written : nullptr;
    if (declaration.getIdentifier() != nullptr) found.by_name[declaration.getName()].push_back(&declaration);
    if (declaration.getDeclName().getCXXOverloadedOperator() != clang::OO_None)
      found.by_name["operator"].push_back(&declaration);
    if (holder_ != &declaration) return;
    // A definition needs its prototypes, and a member that is defined elsewhere its class.
    for (const clang::Decl* earlier = declaration.getPreviousDecl();
         earlier != nullptr && isa<clang::ValueDecl>(earlier); earlier = earlier->getPreviousDecl())
      add(llvm::cast<clang::NamedDecl>(earlier), declaration.getLocation());
    if (declaration.isOutOfLine())
      add(dyn_cast<clang::RecordDecl>(declaration.getDeclContext()), declaration.getLocation());
  }

  bool add(const clang::NamedDecl* named, clang::SourceLocation at, bool needs_only_name = false) {
    if (named == nullptr || at.isInvalid() || named->isTemplateParameter() ||
        isa<clang::ParmVarDecl>(named) || named->getParentFunctionOrMethod() != nullptr)
      return true;
    std::vector<Mention>& mentions = found.by_holder[holder_];
    if (mentions.empty() || mentions.back().named != named || mentions.back().needs_only_name)
      mentions.push_back({named, at, needs_only_name});
    return true;
  }

  bool add_class_behind(clang::QualType type, clang::SourceLocation at) {
    return type.isNull() ||
           add((type->isPointerType() ? type->getPointeeType() : type)->getAsRecordDecl(), at);
  }

  bool allow_incomplete(clang::TypeLoc type) {
    incomplete_.insert(named_type_in(type).getOpaqueData());
    return true;
  }
  [[nodiscard]] bool may_be_incomplete(clang::TypeLoc type) const {
    return incomplete_.contains(type.getOpaqueData());
  }

  UnitBuilder& builder_;
  const clang::NamedDecl* holder_ = nullptr;
  llvm::DenseSet<const void*> incomplete_;
};

}  // namespace

const clang::NamedDecl& written_as(const clang::NamedDecl& declaration) {
  const clang::NamedDecl* current = &declaration;
  while (true) {
    if (const clang::NamedDecl* pattern = pattern_of(*current); pattern != nullptr && pattern != current) {
      current = pattern;
      continue;
    }
    const clang::DeclContext* outer = current->getDeclContext();
    while (!isa<clang::NamedDecl>(outer) && outer->getParent() != nullptr) outer = outer->getParent();
    if (stands_alone(*current) || outer->isFileContext()) return *current;
    current = llvm::cast<clang::NamedDecl>(outer);
  }
}

Mentions find_mentions(clang::ASTContext& context, UnitBuilder& builder) {
  MentionFinder finder(builder);
  finder.TraverseDecl(context.getTranslationUnitDecl());
  return std::move(finder.found);
}

}  // namespace ripple
