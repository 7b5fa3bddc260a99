// The object's fingerprint covers every piece that its roots reach. Symbols are coarser: a template's
// instances, and the system's code, are followed but get none, so what they use goes to the function that led
// to them.
#include "src/extract/clang/front_end/object.hpp"

#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <llvm/ADT/SmallPtrSet.h>

#include "analyzer/support/text.hpp"
#include "src/extract/clang/front_end/borrowed_uses.hpp"
#include "src/extract/clang/front_end/kept_includes.hpp"
#include "src/extract/clang/front_end/other_words.hpp"
#include "src/extract/clang/front_end/pieces.hpp"
#include "src/extract/clang/front_end/symbols.hpp"

namespace ripple {
namespace {

using llvm::dyn_cast;
using llvm::isa;

bool is_instance(const clang::NamedDecl& declaration) { return &written_as(declaration) != &declaration; }

class ObjectDescriber {
 public:
  ObjectDescriber(clang::ASTContext& context, const Directives& directives, UnitBuilder& builder)
      : context_(context),
        builder_(builder),
        directives_(directives),
        mentions_(find_mentions(context, builder)) {}

  void run(const Definitions& definitions, llvm::ArrayRef<OtherBranch> other_branches,
           const Invocation& invocation) {
    const bool is_for_other_compiler = builder_.unit.head().is_for_other_compiler != 0;
    start_up_ << invocation.code_flags << directives_.pragmas;
    for (const auto& macro : invocation.compiler.macros())
      start_up_.add_member(fingerprint_of(macro.first(), macro.second));

    for (const clang::Decl* declaration : definitions.found) note_hidden_references(*declaration);
    for (const clang::Decl* declaration : definitions.found) add_if_root(*declaration, is_for_other_compiler);
    pieces_.complete();
    Fingerprint whole = fingerprint_of(start_up_, root_order_) << fingerprint_of_pieces();
    builder_.unit.head().code_fingerprint = whole.value;
    if (!other_branches.empty()) start_up_ << invocation.preprocessor_flags;
    const OtherWords other = follow_other_words(other_branches, mentions_, directives_, builder_);
    for (const clang::NamedDecl* declaration : other.declarations) {
      const bool is_code =
          isa<clang::FunctionDecl, clang::VarDecl>(declaration) && !declaration->isTemplated();
      if (is_code)
        started_.references.push_back({&pieces_.code_of(*llvm::cast<clang::ValueDecl>(declaration)), {}});
    }
    pieces_.complete();
    add_symbols();
    for (const OtherWords::Text& text : other.texts) {
      start_up_ << text.words;
      symbols_.add_use(
          Unit::object,
          symbols_.of_text(text.path, text.line, "(what only the build's compiler reads)", text.words), {});
    }
    symbols_.complete();
    symbols_.add_needs();
    add_kept_includes(builder_);
    move_borrowed_uses_to_object(builder_);
    builder_.unit.head().fingerprint = (whole << start_up_ << fingerprint_of_pieces()).value;
    builder_.unit.head().start_up_fingerprint = start_up_.value;
  }

 private:
  [[nodiscard]] Fingerprint fingerprint_of_pieces() const {
    Fingerprint all;
    for (const Piece& piece : pieces_.all()) {
      if (piece.facet != Piece::layout) all.add_member(piece.own);
    }
    return all;
  }

  // Assembler and aliases refer to functions by names in strings.
  void note_hidden_references(const clang::Decl& declaration) {
    const bool is_unnamed = !isa<clang::NamedDecl>(declaration);
    if (is_unnamed) {
      std::string text;
      llvm::raw_string_ostream stream(text);
      declaration.print(stream);
      if (const auto* comment = dyn_cast<clang::PragmaCommentDecl>(&declaration)) stream << comment->getArg();
      start_up_ << stream.str();
      if (builder_.is_project(declaration.getLocation()))
        symbols_.add_loose_line(builder_.place_of(declaration.getLocation()), "(assembler)");
    }
    if (is_unnamed || declaration.hasDefiningAttr())
      has_hidden_references_ = has_hidden_references_ || builder_.is_project(declaration.getLocation());
  }

  [[nodiscard]] bool is_in_source(const clang::Decl& declaration) const {
    return builder_.place_of(declaration.getLocation()).file == builder_.sources->getMainFileID();
  }

  void add_if_root(const clang::Decl& declaration, bool is_for_other_compiler) {
    if (!isa<clang::FunctionDecl, clang::VarDecl>(declaration) || declaration.isTemplated()) return;
    const auto& value = llvm::cast<clang::ValueDecl>(declaration);
    const auto* function = dyn_cast<clang::FunctionDecl>(&value);
    // Without optimization, GCC emits a static function that nothing calls.
    const bool is_kept = function != nullptr && function->doesThisDeclarationHaveABody() &&
                         !function->isInlined() && !is_instance(value) && is_in_source(value);
    const bool is_hidden = has_hidden_references_ && builder_.is_project(value.getLocation()) &&
                           (is_in_source(value) || value.hasDefiningAttr());
    if (!context_.DeclMustBeEmitted(&value) && !is_hidden && !(is_kept && is_for_other_compiler)) return;
    Piece& piece = pieces_.code_of(value);
    if (!roots_.insert(&piece)) return;
    root_order_ << identities_.of(value);
    if (!is_hidden && !runs_unasked(value)) return;
    started_.references.push_back({&piece, value.getLocation()});
    start_up_ << identities_.of(value);
  }

  bool runs_unasked(const clang::ValueDecl& value) {
    using namespace clang;
    if (value.hasAttr<ConstructorAttr>() || value.hasAttr<DestructorAttr>() || value.hasAttr<UsedAttr>() ||
        value.hasAttr<SectionAttr>())
      return true;
    const auto* variable = dyn_cast<VarDecl>(&value);
    if (variable != nullptr && context_.getLangOpts().CPlusPlus &&
        ((variable->hasInit() &&
          !variable->getInit()->isConstantInitializer(context_, variable->getType()->isReferenceType()) &&
          !variable->hasConstantInitialization()) ||
         variable->needsDestruction(context_) != QualType::DK_none))
      return true;
    // Code outside the project can call what it declares, such as `malloc`, and what no header does, such as
    // `main`.
    const Decl& first = *value.getCanonicalDecl();
    const auto* function = dyn_cast<FunctionDecl>(&value);
    const bool has_plain_name =
        function != nullptr ? function->isExternC() || function->isMain() : variable->isExternC();
    return first.isImplicit() || !builder_.is_project(first.getLocation()) ||
           (has_plain_name && is_in_source(first) && !value.isReferenced());
  }

  // Whether it gets a symbol with the fingerprint of its code.
  bool is_own_code(const Piece& piece) {
    const clang::NamedDecl& declaration = *piece.declaration;
    if (piece.facet != Piece::code || !piece.is_defined || declaration.isImplicit()) return false;
    const clang::NamedDecl& written = written_as(declaration);
    if (!builder_.is_project(written.getLocation()) || !isa<clang::ValueDecl>(written)) return false;
    if (declaration.getParentFunctionOrMethod() != nullptr) return false;
    // Another source may rely on an instance that this one makes.
    return &written == &declaration ||
           (declaration.isExternallyVisible() && (roots_.contains(&piece) || is_in_source(written)));
  }

  TextId link_name_of(const Piece& piece) {
    const auto [known, is_new] = link_names_.try_emplace(&piece);
    if (!is_new) return known->second;
    const clang::NamedDecl& declaration = *piece.declaration;
    const std::string scope =
        declaration.isExternallyVisible() ? "" : builder_.name_of(builder_.unit.head().source) + ':';
    return known->second = builder_.text(scope + identities_.link_name_of(declaration));
  }

  void add_symbols() {
    for (const Piece& piece : pieces_.all()) {
      if (is_own_code(piece)) code_[&piece] = symbols_.of_code(*piece.declaration);
    }
    for (const Piece& piece : pieces_.all()) {
      if (const auto own = code_.find(&piece); own != code_.end()) {
        const std::uint32_t symbol = own->second;
        const Fingerprint body = follow(piece, symbol);
        symbols_[symbol].body = body.value;
        if (!piece.declaration->isExternallyVisible() ||
            !(roots_.contains(&piece) || symbols_.is_in_source(symbol)))
          continue;
        symbols_[symbol].link_name = link_name_of(piece);
        symbols_[symbol].is_exported = piece.declaration->getVisibility() != clang::HiddenVisibility ? 1 : 0;
      }
    }
    for (const Piece* root : roots_) {
      const auto own = code_.find(root);
      if (own != code_.end() && !symbols_.is_in_source(own->second))
        symbols_.add_use(Unit::object, own->second, {});
      if (own == code_.end()) started_.references.push_back({root, {}});
    }
    start_up_ << follow(started_, Unit::start_up);
    for (const Piece* root : roots_) symbols_.add_need_of_source(written_as(*root->declaration));
  }

  void add_call(std::uint32_t user, const Piece& piece) {
    const TextId name = link_name_of(piece);
    if (calls_.insert({user, name}).second) builder_.unit.calls.push_back({user, name});
  }

  void add_use(std::uint32_t user, const clang::NamedDecl& declaration, clang::SourceLocation at) {
    const auto [known, is_new] = written_.try_emplace(&declaration);
    if (is_new) known->second = symbols_.of(declaration);
    const std::uint32_t symbol = known->second;
    symbols_.add_use(user == Unit::start_up ? Unit::object : user, symbol, at);
    if (symbol != none && at.isValid()) symbols_.add_need(at, declaration);
  }

  // Adds the edges of `user`, and returns the fingerprint of all that it runs without calling another symbol.
  Fingerprint follow(const Piece& start, std::uint32_t user) {
    Fingerprint body;
    llvm::SmallPtrSet<const Piece*, 32> seen{&start};
    std::vector<std::pair<const Piece*, clang::SourceLocation>> pending{{&start, {}}};
    for (std::size_t next = 0; next < pending.size(); ++next) {
      const auto [piece, led_from] = pending[next];
      const auto place = [&, led_from = led_from](clang::SourceLocation own) {
        return next == 0 ? own : led_from;
      };
      body.add_member(piece->own);
      for (const auto& [declaration, at] : piece->folded) add_use(user, *declaration, place(at));
      for (const auto& [used, at] : piece->references) {
        if (seen.insert(used).second && add_reference(user, *used, place(at)))
          pending.emplace_back(used, place(at));
      }
    }
    return body;
  }

  // Returns whether `used` is a part of `user`.
  bool add_reference(std::uint32_t user, const Piece& used, clang::SourceLocation at) {
    const auto own = code_.find(&used);
    const bool is_declared_here =
        used.facet == Piece::code && builder_.is_project(used.declaration->getCanonicalDecl()->getLocation());
    if (own == code_.end()) {
      add_use(user, *used.declaration, at);
      if (is_declared_here && !used.is_defined && !used.declaration->isImplicit()) add_call(user, used);
      if (used.facet == Piece::code && !used.is_defined) note_system_call(user, *used.declaration);
      return true;
    }
    const bool crosses_sources = !symbols_.is_in_source(user) &&
                                 (symbols_.is_in_source(own->second) || is_defined_once(*used.declaration));
    // The linker may take another source's definition in place of a weak one.
    if (crosses_sources || used.declaration->isWeakImported() ||
        used.declaration->hasAttr<clang::WeakAttr>()) {
      add_call(user, used);
      symbols_[own->second].link_name = link_name_of(used);
    }
    if (crosses_sources) {
      add_use(user, *used.declaration, at);
    } else {
      symbols_.add_use(user, own->second, at);
      if (user == Unit::start_up && !symbols_.is_in_source(own->second))
        symbols_.add_use(Unit::object, own->second, at);
      if (at.isValid()) symbols_.add_need(at, *used.declaration);
    }
    return false;
  }

  void note_system_call(std::uint32_t user, const clang::NamedDecl& function) {
    const llvm::StringRef name = function.getIdentifier() != nullptr ? function.getName() : "";
    if (!is_one_of(name, "dlsym dlvsym GetProcAddress lt_dlsym g_module_symbol uv_dlsym")) return;
    const TextId any = builder_.text(Unit::any_exported);
    if (calls_.insert({user, any}).second) builder_.unit.calls.push_back({user, any});
  }

  clang::ASTContext& context_;
  UnitBuilder& builder_;
  const Directives& directives_;
  Mentions mentions_;
  Identities identities_{context_};
  Pieces pieces_{context_, identities_, builder_.files.root()};
  Symbols symbols_{builder_, mentions_, directives_, identities_};
  llvm::SetVector<const Piece*> roots_;
  Piece started_{nullptr, Piece::code};  // Refers to all that runs without being called.
  Fingerprint root_order_;
  Fingerprint start_up_;
  bool has_hidden_references_ = false;
  llvm::DenseMap<const Piece*, std::uint32_t> code_;
  llvm::DenseMap<const Piece*, TextId> link_names_;
  llvm::DenseMap<const clang::Decl*, std::uint32_t> written_;
  llvm::DenseSet<std::pair<std::uint32_t, TextId>> calls_;
};

}  // namespace

void Definitions::add(const clang::Decl& declaration) {
  using namespace clang;
  if (isa<NamespaceDecl, LinkageSpecDecl, ExportDecl>(declaration)) {
    for (const Decl* inner : llvm::cast<DeclContext>(declaration).decls()) add(*inner);
  } else if (isa<FunctionDecl, VarDecl, FileScopeAsmDecl, PragmaCommentDecl>(declaration)) {
    found.insert(&declaration);
  }
}

bool Definitions::HandleTopLevelDecl(clang::DeclGroupRef group) {
  for (const clang::Decl* declaration : group) add(*declaration);
  return true;
}

void Definitions::HandleInlineFunctionDefinition(clang::FunctionDecl* function) { add(*function); }

void Definitions::HandleCXXStaticMemberVarInstantiation(clang::VarDecl* variable) { add(*variable); }

void Definitions::HandleTagDeclDefinition(clang::TagDecl* tag) {
  for (const clang::Decl* member : tag->decls()) {
    if (isa<clang::VarDecl>(member)) add(*member);
  }
}

void describe_object(clang::ASTContext& context, const Definitions& definitions, const Directives& directives,
                     llvm::ArrayRef<OtherBranch> other_branches, const Invocation& invocation,
                     UnitBuilder& builder) {
  ObjectDescriber(context, directives, builder).run(definitions, other_branches, invocation);
}

}  // namespace ripple
