#include "src/extract/clang/front_end/identities.hpp"

#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>

#include "src/extract/clang/front_end/compat.hpp"

namespace ripple {

using llvm::dyn_cast;

Fingerprint Identities::of(clang::QualType type) {
  if (type.isNull()) return {};
  const clang::SplitQualType parts = type.getCanonicalType().split();
  auto known = known_.find(parts.Ty);
  if (known == known_.end()) {
    const Fingerprint fingerprint = of_unqualified(*parts.Ty);
    known = known_.try_emplace(parts.Ty, fingerprint).first;
  }
  return fingerprint_of(known->second, parts.Quals.getAsOpaqueValue());
}

Fingerprint Identities::of_unqualified(const clang::Type& type) {
  Fingerprint result = fingerprint_of(type.getTypeClass());
  if (const auto* builtin = dyn_cast<clang::BuiltinType>(&type)) return result << builtin->getKind();
  if (const auto* enumeration = dyn_cast<clang::EnumType>(&type))
    result << of(enumeration->getDecl()->getIntegerType());
  if (const clang::TagDecl* tag = type.getAsTagDecl()) return result << of(*tag);
  if (type.isPointerType() || type.isReferenceType()) return result << of(type.getPointeeType());
  if (const auto* sized = dyn_cast<clang::ConstantArrayType>(&type)) result << sized->getSize();
  if (const auto* array = dyn_cast<clang::ArrayType>(&type)) return result << of(array->getElementType());
  const auto* function = dyn_cast<clang::FunctionProtoType>(&type);
  if (function == nullptr)
    return result << clang::QualType(&type, 0).getAsString(context_.getPrintingPolicy());
  result << of(function->getReturnType()) << function->isVariadic() << function->getCallConv()
         << function->getNoReturnAttr() << function->getMethodQuals().getAsOpaqueValue()
         << function->getRefQualifier();
  for (const clang::QualType parameter : function->param_types()) result << of(parameter);
  return result;
}

Fingerprint Identities::of(llvm::ArrayRef<clang::TemplateArgument> arguments) {
  Fingerprint result;
  for (const clang::TemplateArgument& argument : arguments) {
    result << argument.getKind();
    if (argument.getKind() == clang::TemplateArgument::Type) {
      result << of(argument.getAsType());
    } else if (argument.getKind() == clang::TemplateArgument::Pack) {
      result << of(argument.pack_elements());
    } else if (argument.getKind() == clang::TemplateArgument::Integral) {
      result << argument.getAsIntegral() << of(argument.getIntegralType());
    } else {
      std::string text;
      llvm::raw_string_ostream stream(text);
      argument.print(context_.getPrintingPolicy(), stream, true);
      result << stream.str();
    }
  }
  return result;
}

Fingerprint Identities::own_name_of(const clang::NamedDecl& declaration) {
  if (const clang::IdentifierInfo* name = declaration.getIdentifier()) return fingerprint_of(name->getName());
  if (const auto* tag = dyn_cast<clang::TagDecl>(&declaration)) {
    const clang::TypedefNameDecl* const alias = tag->getTypedefNameForAnonDecl();
    return fingerprint_of(alias != nullptr ? alias->getName() : "");
  }
  const clang::DeclarationName name = declaration.getDeclName();
  const clang::IdentifierInfo* const suffix = name.getCXXLiteralIdentifier();
  return fingerprint_of(name.getNameKind(), name.getCXXOverloadedOperator(),
                        suffix != nullptr ? suffix->getName() : "");
}

Fingerprint Identities::of(const clang::Decl& given) {
  const clang::Decl& declaration = *given.getCanonicalDecl();
  // A function's type can hold a class that is declared inside it, so its name stands for it meanwhile.
  if (const auto known = known_.find(&declaration); known != known_.end()) return known->second;
  const auto* named = dyn_cast<clang::NamedDecl>(&declaration);
  const auto* scope = dyn_cast<clang::NamedDecl>(declaration.getDeclContext()->getRedeclContext());
  Fingerprint result = named != nullptr ? own_name_of(*named) : Fingerprint();
  known_[&declaration] = result;
  if (scope != nullptr) result << of(*scope);
  if (const auto* instance = dyn_cast<clang::ClassTemplateSpecializationDecl>(&declaration))
    result << of(instance->getTemplateArgs().asArray());
  if (const auto* instance = dyn_cast<clang::VarTemplateSpecializationDecl>(&declaration))
    result << of(instance->getTemplateArgs().asArray());
  if (const auto* tags = declaration.getAttr<clang::AbiTagAttr>()) {
    for (const llvm::StringRef tag : tags->tags()) result << tag;
  }
  if (const auto* function = dyn_cast<clang::FunctionDecl>(&declaration)) {
    if (const auto* arguments = function->getTemplateSpecializationArgs()) result << of(arguments->asArray());
    if (context_.getLangOpts().CPlusPlus) result << of(function->getType());
  }
  // Lambdas, unnamed classes and overloads that differ only in a constraint are told apart by their order.
  if (!llvm::isa<clang::NamespaceDecl>(declaration)) result << namesakes_[result.value >> 1U]++;
  return known_[&declaration] = result;
}

namespace {

std::vector<const clang::Expr*> arguments_in_code(const clang::Attr& attribute) {
  if (const auto* assumed = dyn_cast<clang::AssumeAlignedAttr>(&attribute))
    return {assumed->getAlignment(), assumed->getOffset()};
  if (const auto* aligned = dyn_cast<clang::AlignValueAttr>(&attribute)) return {aligned->getAlignment()};
  if (const auto* annotation = dyn_cast<clang::AnnotateAttr>(&attribute))
    return {annotation->args_begin(), annotation->args_end()};
  return {};
}

}  // namespace

Fingerprint Identities::attributes_of(const clang::Decl& declaration) {
  using namespace clang;
  Fingerprint result;
  for (const Attr* attribute : declaration.attrs()) {
    if (llvm::isa<DeprecatedAttr, UnusedAttr, WarnUnusedResultAttr, FormatAttr, OverrideAttr, BuiltinAttr>(
            attribute))
      continue;
    result << attribute->getKind() << text_of(*attribute, context_);
    for (const Expr* argument : arguments_in_code(*attribute)) {
      Expr::EvalResult value;
      if (argument != nullptr && !argument->isValueDependent() && argument->EvaluateAsRValue(value, context_))
        result << value.Val.getAsString(context_, argument->getType());
    }
  }
  return result << declaration.getMaxAlignment();
}

Fingerprint Identities::interface_of(const clang::ValueDecl& given) {
  const auto& declaration = *llvm::cast<clang::ValueDecl>(given.getMostRecentDecl());
  if (const auto known = interfaces_.find(&declaration); known != interfaces_.end()) return known->second;
  Fingerprint result = fingerprint_of(of(declaration), of(declaration.getType()), attributes_of(declaration),
                                      declaration.isExternallyVisible(), declaration.getVisibility());
  if (const auto* function = dyn_cast<clang::FunctionDecl>(&declaration)) {
    const auto* type = function->getType()->getAs<clang::FunctionProtoType>();
    const bool is_known = type != nullptr && !clang::isUnresolvedExceptionSpec(type->getExceptionSpecType());
    result << function->isExternC() << function->isTrivial() << (is_known && type->isNothrow());
    for (const clang::ParmVarDecl* parameter : function->parameters()) {
      if (parameter->hasAttrs()) result << attributes_of(*parameter);
    }
  } else if (const auto* variable = dyn_cast<clang::VarDecl>(&declaration)) {
    result << variable->isExternC() << variable->getTLSKind();
  }
  return interfaces_[&declaration] = result;
}

std::string Identities::link_name_of(const clang::NamedDecl& declaration) {
  return mangler_.getName(&declaration);
}

}  // namespace ripple
