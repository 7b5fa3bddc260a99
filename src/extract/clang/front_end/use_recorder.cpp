#include "src/extract/clang/front_end/use_recorder.hpp"

#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>

#include "src/extract/clang/front_end/compat.hpp"

namespace ripple {

using llvm::dyn_cast;
using llvm::isa;

void UseRecorder::add_function(const clang::FunctionDecl& declared) {
  own_ << identities_.interface_of(declared);
  const clang::FunctionDecl* function = nullptr;
  const clang::Stmt* const body = declared.getBody(function);
  const auto* method = dyn_cast<clang::CXXMethodDecl>(&declared);
  if (method != nullptr && (method->isDefaulted() || method->isVirtual()))
    add_layout(type_of(*method->getParent()));
  if (method != nullptr && method->isLambdaStaticInvoker()) add_calls_of_lambda(*method->getParent());
  if (body == nullptr || function->isDependentContext()) return;
  piece_.declaration = function;
  piece_.is_defined = true;
  at_ = function->getLocation();
  own_ << context_.GetGVALinkageForFunction(function) << function->isInlineSpecified();
  add_layout(function->getReturnType());
  for (const clang::ParmVarDecl* parameter : function->parameters()) add_variable(*parameter);
  if (method != nullptr) add_special_parts(*llvm::cast<clang::CXXMethodDecl>(function));
  walk(body);
}

void UseRecorder::add_global(const clang::VarDecl& declared) {
  own_ << identities_.interface_of(declared);
  const clang::VarDecl* variable = declared.getDefinition();
  for (const clang::VarDecl* other : declared.redecls()) {
    if (variable == nullptr &&
        (other->hasInit() || other->isThisDeclarationADefinition() != clang::VarDecl::DeclarationOnly))
      variable = other;
  }
  if (variable == nullptr) return;
  piece_.declaration = variable;
  piece_.is_defined = true;
  at_ = variable->getLocation();
  own_ << context_.GetGVALinkageForVariable(variable);
  add_variable(*variable);
}

void UseRecorder::add_layout(clang::QualType type) {
  Piece* const layout = pieces_.layout_of(type);
  if (layout == nullptr || !walked_.insert(layout).second) return;
  own_ << layout->own;
  piece_.references.push_back({layout, place()});
}

void UseRecorder::add_pointed_layout(clang::QualType type) {
  own_ << identities_.of(type);
  if (const auto* member = type->getAs<clang::MemberPointerType>())
    add_layout(type_of(*member->getMostRecentCXXRecordDecl()));
  add_layout(type->isPointerType() ? type->getPointeeType() : type);
}

// A typedef can change it, and is otherwise looked through.
void UseRecorder::add_alignment(clang::QualType type) {
  const auto* alias = type.isNull() ? nullptr : type->getAs<clang::TypedefType>();
  for (; alias != nullptr; alias = alias->desugar()->getAs<clang::TypedefType>()) {
    if (alias->getDecl()->hasAttrs()) own_ << identities_.attributes_of(*alias->getDecl());
  }
}

void UseRecorder::add_array_sizes(clang::QualType type) {
  while (type->isVariablyModifiedType()) {
    const clang::ArrayType* const array = context_.getAsArrayType(type);
    if (const auto* sized = llvm::dyn_cast_or_null<clang::VariableArrayType>(array))
      walk(sized->getSizeExpr());
    type = array != nullptr ? array->getElementType() : type->getPointeeType();
    if (type.isNull()) return;
  }
}

bool UseRecorder::add_local(const clang::NamedDecl& declaration) {
  const auto [known, is_new] = locals_.try_emplace(&declaration, locals_.size());
  own_ << known->second;
  // A lambda's captures are declared outside it, and their order is not that of their use.
  if (is_new && declaration.getDeclContext() != dyn_cast<clang::DeclContext>(piece_.declaration))
    own_ << declaration.getNameAsString();
  return false;
}

bool UseRecorder::add_reference(const clang::ValueDecl& declaration) {
  const auto* variable = dyn_cast<clang::VarDecl>(&declaration);
  if (variable != nullptr && variable->isLocalVarDeclOrParm() && !variable->hasExternalStorage())
    return add_local(*variable);
  if (variable != nullptr || isa<clang::FunctionDecl>(declaration)) {
    own_ << identities_.interface_of(declaration);
    if (walked_.insert(&declaration).second)
      piece_.references.push_back({&pieces_.code_of(declaration), place()});
  } else if (const auto* field = dyn_cast<clang::FieldDecl>(&declaration)) {
    add_field(*field);
  } else if (const auto* binding = dyn_cast<clang::BindingDecl>(&declaration)) {
    walk(binding->getBinding());
  } else if (const auto* inner = dyn_cast<clang::IndirectFieldDecl>(&declaration)) {
    add_field(*inner->getAnonField());
  } else {
    own_ << declaration.getNameAsString();
  }
  return false;
}

void UseRecorder::add_functions(std::initializer_list<const clang::FunctionDecl*> functions) {
  for (const clang::FunctionDecl* function : functions) {
    if (function != nullptr) add_reference(*function);
  }
}

void UseRecorder::add_destructor(clang::QualType type) {
  add_layout(type);
  const auto* record = type.isNull() ? nullptr : type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (record != nullptr && record->hasDefinition() && !record->hasTrivialDestructor())
    add_functions({record->getDestructor()});
}

void UseRecorder::add_variable(const clang::VarDecl& variable) {
  if (variable.isLocalVarDeclOrParm()) add_local(variable);
  if (variable.isStaticLocal()) own_ << variable.getName() << variable.getTLSKind();
  own_ << identities_.of(variable.getType()) << variable.isNRVOVariable() << variable.isConstexpr()
       << identities_.attributes_of(variable);
  at_ = variable.getLocation();
  add_alignment(variable.getType());
  add_array_sizes(variable.getType());
  add_destructor(variable.getType());
  if (const auto* cleanup = variable.getAttr<clang::CleanupAttr>())
    add_reference(*cleanup->getFunctionDecl());
  if (!isa<clang::ParmVarDecl>(variable)) walk(variable.getAnyInitializer());
  if (const auto* whole = dyn_cast<clang::DecompositionDecl>(&variable)) {
    for (const clang::BindingDecl* binding : whole->bindings()) {
      if (const clang::VarDecl* holder = binding->getHoldingVar()) add_variable(*holder);
    }
  }
}

void UseRecorder::add_field(const clang::FieldDecl& field) {
  const clang::RecordDecl& record = *field.getParent();
  // The size of the last array, and the bits around a bit field, depend on the other fields.
  if (context_.getLangOpts().CPlusPlus || field.isBitField() || field.getType()->isArrayType())
    add_layout(type_of(record));
  piece_.folded.emplace_back(&record, place());
  own_ << context_.getFieldOffset(&field) << context_.getTypeAlign(type_of(record)) << record.isUnion()
       << field.hasAttr<clang::PackedAttr>();
  add_alignment(field.getType());
}

void UseRecorder::add_calls_of_lambda(const clang::CXXRecordDecl& closure) {
  const clang::CXXMethodDecl& call = *closure.getLambdaCallOperator();
  const clang::FunctionTemplateDecl* const generic = call.getDescribedFunctionTemplate();
  if (generic == nullptr) return add_functions({&call});
  for (const clang::FunctionDecl* instance : generic->specializations()) add_reference(*instance);
}

void UseRecorder::add_special_parts(const clang::CXXMethodDecl& method) {
  const clang::CXXRecordDecl& record = *method.getParent();
  const bool builds_or_destroys = isa<clang::CXXConstructorDecl, clang::CXXDestructorDecl>(method);
  if (builds_or_destroys || record.isLambda()) add_layout(type_of(record));
  const clang::CXXMethodDecl* const key =
      method.isVirtual() ? context_.getCurrentKeyFunction(&record) : nullptr;
  if (record.isDynamicClass() &&
      (builds_or_destroys || (key != nullptr && key->getCanonicalDecl() == method.getCanonicalDecl())))
    piece_.references.push_back({&pieces_.virtual_table_of(record), place()});
  if (!builds_or_destroys) return;
  // A constructor destroys what it has built if an exception leaves it.
  for (const clang::FieldDecl* field : record.fields()) add_destructor(field->getType());
  for (const auto& bases : {record.bases(), record.vbases()}) {
    for (const clang::CXXBaseSpecifier& base : bases) add_destructor(base.getType());
  }
  if (const auto* destructor = dyn_cast<clang::CXXDestructorDecl>(&method))
    return add_functions({destructor->getOperatorDelete()});
  for (const clang::CXXCtorInitializer* part : llvm::cast<clang::CXXConstructorDecl>(method).inits()) {
    if (const clang::FieldDecl* field = part->getAnyMember()) add_field(*field);
    walk(part->getInit());
  }
}

}  // namespace ripple
