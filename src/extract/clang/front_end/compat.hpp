// All that differs between clang 14 and 22.
#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/Mangle.h>
#include <clang/AST/TypeLoc.h>
#include <clang/Basic/Diagnostic.h>
#include <clang/Basic/DiagnosticOptions.h>
#include <clang/Basic/Version.h>

#if CLANG_VERSION_MAJOR >= 17
#include <llvm/TargetParser/Host.h>
#else
#include <llvm/Support/Host.h>
#endif

#if CLANG_VERSION_MAJOR >= 22
#include <clang/Options/Options.h>
#else
#include <clang/Driver/Options.h>
#endif

namespace ripple {

#if CLANG_VERSION_MAJOR >= 22
namespace options = clang::options;
inline clang::QualType type_of(const clang::TagDecl& tag) {
  return tag.getASTContext().getCanonicalTagType(&tag);
}
#else
namespace options = clang::driver::options;
inline clang::QualType type_of(const clang::TagDecl& tag) { return tag.getASTContext().getTagDeclType(&tag); }
#endif

/// The newest standard that this clang knows.
inline constexpr const char* newest_cxx = CLANG_VERSION_MAJOR >= 17 ? "++2c" : "++2b";

/// Takes diagnostics, and shows none.
class SilentDiagnostics {
  clang::IgnoringDiagConsumer consumer_;
#if CLANG_VERSION_MAJOR >= 21
  clang::DiagnosticOptions options_;
#else
  llvm::IntrusiveRefCntPtr<clang::DiagnosticOptions> options_ = new clang::DiagnosticOptions;
#endif

 public:
  clang::DiagnosticsEngine engine{new clang::DiagnosticIDs, options_, &consumer_, false};
};

/// For lexing any file of C or C++ without its preprocessor.
inline clang::LangOptions raw_language() {
  clang::LangOptions language;
  language.CPlusPlus = language.CPlusPlus11 = language.CPlusPlus14 = language.CPlusPlus17 = true;
  language.LineComment = language.Digraphs = true;
#if CLANG_VERSION_MAJOR >= 19
  language.RawStringLiterals = true;
#endif
  return language;
}

/// Older releases print an argument that is an expression as its address, which differs from run to run. It
/// is left out.
inline std::string text_of(const clang::Attr& attribute, const clang::ASTContext& context) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  attribute.printPretty(stream, context.getPrintingPolicy());
  for (std::size_t at = 0; (at = stream.str().find("0x", at + 1)) != std::string::npos;) {
    const std::size_t end = text.find_first_not_of("0123456789abcdef", at + 2);
    if (llvm::StringRef(text).take_front(at).count('"') % 2 == 0) text.erase(at, end - at);
  }
  return text;
}

/// `written` without qualifiers, `struct` or a scope before it.
inline clang::TypeLoc named_type_in(clang::TypeLoc written) {
  written = written.getUnqualifiedLoc();
#if CLANG_VERSION_MAJOR < 22
  if (const auto elaborated = written.getAs<clang::ElaboratedTypeLoc>()) return elaborated.getNamedTypeLoc();
#endif
  return written;
}

/// The declaration that a `using` brought in.
inline const clang::NamedDecl* shadow_of(clang::UsingTypeLoc written) {
#if CLANG_VERSION_MAJOR >= 22
  return written.getDecl();
#else
  return written.getFoundDecl();
#endif
}

}  // namespace ripple
