#include "src/extract/clang/front_end/symbols.hpp"

#include <clang/AST/DeclTemplate.h>

#include "src/extract/clang/front_end/tokens.hpp"

namespace ripple {
namespace {

using llvm::dyn_cast;
using llvm::isa;

std::string label_of(const clang::NamedDecl& declaration) {
  clang::PrintingPolicy policy = declaration.getASTContext().getPrintingPolicy();
  policy.AnonymousTagLocations = false;
  policy.SuppressUnwrittenScope = true;
  const auto* tag = dyn_cast<clang::TagDecl>(&declaration);
  const clang::NamedDecl* named = tag != nullptr && tag->getTypedefNameForAnonDecl() != nullptr
                                      ? tag->getTypedefNameForAnonDecl()
                                      : &declaration;
  const auto* enumeration = dyn_cast<clang::EnumDecl>(named);
  if (enumeration != nullptr && enumeration->getIdentifier() == nullptr &&
      !enumeration->enumerators().empty())
    named = *enumeration->enumerator_begin();
  std::string label;
  llvm::raw_string_ostream stream(label);
  if (tag != nullptr) stream << tag->getKindName() << ' ';
  named->getNameForDiagnostic(stream, policy, true);
  return stream.str();
}

// Empty for a class that cannot be declared in one line, or whose name is not enough.
std::string forward_declaration_of(const clang::NamedDecl& declaration) {
  const auto* record = dyn_cast<clang::RecordDecl>(&declaration);
  if (record == nullptr || record->getIdentifier() == nullptr || record->isTemplated() ||
      isa<clang::ClassTemplateSpecializationDecl>(record))
    return "";
  std::string text = (record->getKindName() + " " + record->getName() + ";").str();
  for (const clang::DeclContext* scope = record->getDeclContext(); !scope->isTranslationUnit();
       scope = scope->getParent()) {
    if (isa<clang::LinkageSpecDecl>(scope)) continue;
    const auto* space = dyn_cast<clang::NamespaceDecl>(scope);
    if (space == nullptr || space->isAnonymousNamespace() || space->isInline()) return "";
    text = ("namespace " + space->getName() + " { " + text + " }").str();
  }
  return text;
}

Unit::Sort sort_of(const clang::NamedDecl& declaration) {
  return isa<clang::FunctionDecl>(declaration) ? Unit::function
         : isa<clang::VarDecl>(declaration)    ? Unit::constant
                                               : Unit::type;
}

// What a class's users see does not change with a method that is not virtual.
std::vector<clang::SourceRange> text_of(const clang::NamedDecl& declaration) {
  const auto* record = dyn_cast<clang::RecordDecl>(&declaration);
  if (record == nullptr || !record->isThisDeclarationADefinition()) return {declaration.getSourceRange()};
  std::vector<clang::SourceRange> parts{{record->getOuterLocStart(), record->getBraceRange().getBegin()}};
  for (const clang::Decl* member : record->decls()) {
    const auto* named = dyn_cast<clang::NamedDecl>(member);
    const auto* method = dyn_cast<clang::CXXMethodDecl>(member);
    if (method != nullptr && method->isVirtual() && !method->isImplicit())
      parts.emplace_back(method->getBeginLoc(), method->getLocation());
    if (named != nullptr && !named->isImplicit() && &written_as(*named) == record)
      parts.push_back(member->getSourceRange());
  }
  return parts;
}

}  // namespace

bool is_defined_once(const clang::NamedDecl& declaration) {
  const clang::ASTContext& context = declaration.getASTContext();
  if (declaration.isTemplated() || !declaration.isExternallyVisible()) return false;
  if (const auto* function = dyn_cast<clang::FunctionDecl>(&declaration)) {
    const clang::FunctionDecl* const definition = function->getDefinition();
    if (definition == nullptr) return !function->isImplicit() && !function->isInlined();
    return definition->hasBody() && context.GetGVALinkageForFunction(definition) == clang::GVA_StrongExternal;
  }
  const auto* variable = dyn_cast<clang::VarDecl>(&declaration);
  return variable != nullptr && !variable->getMostRecentDecl()->isInline() &&
         !(variable->isStaticDataMember() && variable->getCanonicalDecl()->hasInit()) &&
         !clang::isTemplateInstantiation(variable->getTemplateSpecializationKind());
}

const clang::NamedDecl& Symbols::declaration_for(const clang::NamedDecl& declaration,
                                                 clang::SourceLocation used_at, bool needs_only_name) const {
  const clang::NamedDecl& written = written_as(declaration);
  const auto* tag = dyn_cast<clang::TagDecl>(&written);
  if (tag != nullptr && needs_only_name) {
    const clang::FileID here = builder_.place_of(used_at).file;
    const clang::TagDecl* chosen = tag->getCanonicalDecl();
    for (const clang::TagDecl* other : tag->redecls()) {
      if (builder_.place_of(other->getLocation()).file == here) chosen = other;
    }
    return *chosen;
  }
  if (tag != nullptr) return tag->getDefinition() != nullptr ? *tag->getDefinition() : *tag;
  return is_defined_once(written) ? *llvm::cast<clang::NamedDecl>(written.getCanonicalDecl()) : written;
}

std::uint32_t Symbols::add(Fingerprint name, Place place, llvm::StringRef label, Unit::Sort sort,
                           Fingerprint body) {
  const TextId file = builder_.path_of(place.file);
  name << builder_.name_of(file) << sort;
  const auto [known, is_new] =
      by_id_.try_emplace(name.value, static_cast<std::uint32_t>(builder_.unit.symbols.size()));
  if (is_new)
    builder_.unit.symbols.push_back(
        {name.value, 0, file, builder_.line_of(place), builder_.text(label), sort});
  (*this)[known->second].body += body.value;
  return known->second;
}

std::uint32_t Symbols::of_code(const clang::NamedDecl& definition) {
  if (const auto known = known_.find(&definition); known != known_.end()) return known->second;
  const clang::NamedDecl& written = written_as(definition);
  const std::uint32_t symbol = add(identities_.of(definition), builder_.place_of(written.getLocation()),
                                   label_of(definition), sort_of(definition), {0});
  (*this)[symbol].is_code = 1;
  pending_.emplace_back(symbol, &written);
  return known_[&definition] = symbol;
}

std::uint32_t Symbols::of(const clang::NamedDecl& used, clang::SourceLocation used_at, bool needs_only_name) {
  const clang::NamedDecl& declaration = declaration_for(used, used_at, needs_only_name);
  if (!builder_.is_project(declaration.getLocation()) || isa<clang::NamespaceDecl>(declaration)) return none;
  const std::string forward = needs_only_name ? forward_declaration_of(declaration) : "";
  auto& known = forward.empty() ? known_ : known_names_;
  if (const auto found = known.find(&declaration); found != known.end()) return found->second;
  const Place place = builder_.place_of(declaration.getLocation());
  if (!forward.empty())
    return known[&declaration] = add(fingerprint_of(forward), place, forward, Unit::type_name, {});

  const std::string label = label_of(declaration);
  Fingerprint name = fingerprint_of(label);
  if (const auto* function = dyn_cast<clang::FunctionDecl>(&declaration)) name << function->getNumParams();
  Fingerprint words;
  for (const clang::SourceRange part : text_of(declaration))
    words << fingerprint_of_words(builder_.text_of(builder_.place_of(part.getBegin()).file),
                                  builder_.text_of(part));
  if (isa<clang::FunctionDecl>(declaration) && !declaration.isTemplated())
    name = fingerprint_of(identities_.of(declaration), label);
  const std::uint32_t symbol = add(name, place, label, sort_of(declaration), words);
  pending_.emplace_back(symbol, &declaration);
  return known[&declaration] = symbol;
}

std::uint32_t Symbols::of(const MacroUse& use) {
  if (const auto known = known_.find(use.macro); known != known_.end()) return known->second;
  const Place place = builder_.place_of(use.macro->getDefinitionLoc());
  const Fingerprint words = fingerprint_of_words(
      builder_.text_of(place.file),
      builder_.text_of({use.macro->getDefinitionLoc(), use.macro->getDefinitionEndLoc()}));
  return known_[use.macro] =
             add(fingerprint_of(use.name->getName()), place, use.name->getName(), Unit::macro, words);
}

std::uint32_t Symbols::of_text(TextId path, std::uint32_t line, llvm::StringRef label, Fingerprint words) {
  const std::uint64_t id = fingerprint_of(builder_.name_of(path), label).value;
  const auto [known, is_new] =
      by_id_.try_emplace(id, static_cast<std::uint32_t>(builder_.unit.symbols.size()));
  if (is_new) builder_.unit.symbols.push_back({id, 0, path, line, builder_.text(label), Unit::macro});
  (*this)[known->second].body += words.value;
  return known->second;
}

// A header's symbols serve every source, so they cannot lead to this one's. Of the source's own uses of a
// declaration, the first says enough.
void Symbols::add_use(std::uint32_t user, std::uint32_t used, clang::SourceLocation at) {
  if (used == none || used == user) return;
  const bool is_code = (*this)[used].is_code != 0;
  if (is_in_source(used) && !(is_code && is_in_source(user))) return;
  if (!uses_.insert({is_in_source(user) && !is_code ? Unit::object : user, used}).second) return;
  const Place place = builder_.place_of(at);
  const TextId file = user >= Unit::start_up ? builder_.unit.head().source : (*this)[user].file;
  builder_.unit.uses.push_back(
      {user, used, builder_.path_of(place.file) == file ? builder_.line_of(place) : 0});
}

void Symbols::add_mentions(std::uint32_t symbol, const clang::NamedDecl& written) {
  if (const auto held = mentions_.by_holder.find(&written); held != mentions_.by_holder.end()) {
    for (const Mention& mention : held->second)
      add_use(symbol, of(*mention.named, mention.at, mention.needs_only_name), mention.at);
  }
  for (const clang::SourceRange part : text_of(written)) {
    const Place start = builder_.place_of(part.getBegin());
    const auto expansions = directives_.expansions.find(start.file);
    if (expansions == directives_.expansions.end()) continue;
    // A macro that expands to nothing may stand before the first token.
    const auto first = static_cast<unsigned>(builder_.text_of(start.file).rfind('\n', start.offset) + 1);
    const std::size_t last = start.offset + builder_.text_of(part).size();
    auto use = std::partition_point(expansions->second.begin(), expansions->second.end(),
                                    [&](const MacroUse& each) { return each.offset < first; });
    for (; use != expansions->second.end() && use->offset < last; ++use)
      add_use(symbol, of(*use), builder_.sources->getComposedLoc(start.file, use->offset));
  }
  // Which specializations there are to choose from depends on the source.
  const auto* record = dyn_cast<clang::CXXRecordDecl>(&written);
  if (const clang::ClassTemplateDecl* generic =
          record != nullptr ? record->getDescribedClassTemplate() : nullptr) {
    for (const clang::ClassTemplateSpecializationDecl* instance : generic->specializations()) {
      if (!instance->hasDefinition()) continue;
      add_use(Unit::object, of(*instance), {});
      if (&written_as(*instance) != record) add_need_of_source(written_as(*instance));
    }
  }
}

void Symbols::add_loose_line(Place place, llvm::StringRef label) {
  const llvm::StringRef file = builder_.text_of(place.file);
  const Fingerprint words =
      fingerprint_of_words(file, file.slice(place.offset, file.find('\n', place.offset)));
  add_use(Unit::object, of_text(builder_.path_of(place.file), builder_.line_of(place), label, words), {});
  add_need({builder_.sources->getMainFileID(), 0}, builder_.sources->getComposedLoc(place.file, place.offset),
           none);
}

void Symbols::complete() {
  for (const Place place : directives_.lasting_pragmas) add_loose_line(place, "#pragma");
  // NOLINTNEXTLINE(modernize-loop-convert): it grows.
  for (std::size_t next = 0; next < pending_.size(); ++next)
    add_mentions(pending_[next].first, *pending_[next].second);
  pending_.clear();
  for (const auto& [file, use] : directives_.tests) {
    if (!use.macro->isUsedForHeaderGuard())
      add_use(Unit::object, of(use), builder_.sources->getComposedLoc(file, use.offset));
  }
  const clang::FileID source = builder_.sources->getMainFileID();
  for (const MacroUse& use : directives_.expansions.lookup(source))
    add_use(Unit::object, of(use), builder_.sources->getComposedLoc(source, use.offset));
}

void Symbols::add_need(Place place, clang::SourceLocation declared_at, std::uint32_t type_name) {
  const TextId file = builder_.path_of(place.file);
  const TextId header = builder_.path_of(builder_.place_of(declared_at).file);
  if (header != 0 && header != file && builder_.is_project(place.file) &&
      needs_.insert({file, header, type_name}).second)
    builder_.unit.needs.push_back({file, header, builder_.line_of(place), type_name});
}

void Symbols::add_need(clang::SourceLocation at, const clang::NamedDecl& used, bool needs_only_name) {
  const Place spelled = builder_.place_of(builder_.sources->getSpellingLoc(at));
  const Place place = builder_.path_of(spelled.file) != 0 ? spelled : builder_.place_of(at);
  const clang::NamedDecl& declaration =
      isa<clang::UsingShadowDecl>(used) ? used : declaration_for(used, at, needs_only_name);
  const bool is_elsewhere = builder_.place_of(declaration.getLocation()).file != place.file;
  const std::uint32_t symbol = needs_only_name && is_elsewhere && !forward_declaration_of(declaration).empty()
                                   ? of(used, at, true)
                                   : none;
  add_need(place, declaration.getLocation(), symbol);
}

void Symbols::add_need_of_source(const clang::NamedDecl& declaration) {
  add_need({builder_.sources->getMainFileID(), 0}, declaration.getLocation(), none);
}

void Symbols::add_needs() {
  for (const auto& [holder, mentions] : mentions_.by_holder) {
    for (const Mention& mention : mentions) add_need(mention.at, *mention.named, mention.needs_only_name);
  }
  for (const auto& [spelling, offset] : directives_.spellings) {
    if (!spelling.second->isUsedForHeaderGuard())
      add_need({spelling.first, offset}, spelling.second->getDefinitionLoc(), none);
  }
  for (const clang::FileID file : directives_.with_line_numbers) {
    if (builder_.is_project(file))
      builder_.unit.needs.push_back({builder_.path_of(file), builder_.path_of(file), 0, none});
  }
}

}  // namespace ripple
