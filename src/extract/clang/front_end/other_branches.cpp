#include "src/extract/clang/front_end/other_branches.hpp"

#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/HeaderSearchOptions.h>
#include <llvm/ADT/StringSet.h>

#include <set>

#include "analyzer/support/text.hpp"
#include "src/extract/clang/front_end/tokens.hpp"

namespace ripple {
namespace {

class BranchFinder {
 public:
  BranchFinder(const clang::Preprocessor& preprocessor, const Compiler& compiler, UnitBuilder& builder)
      : preprocessor_(preprocessor), theirs_(compiler.macros()), builder_(builder) {
    const Macros ours = macros_in(preprocessor.getPredefines());
    for (const auto& [one, other] : {std::pair{&ours, &theirs_}, {&theirs_, &ours}}) {
      for (const auto& macro : *one) {
        if (other->count(macro.first()) == 0) may_be_undefined_.insert(macro.first());
        if (other->lookup(macro.first()) != macro.second) may_differ_.insert(macro.first());
      }
    }
    for (const Unit::Include& include : builder.unit.includes) add_read(include.header);
  }

  std::vector<OtherBranch> run(const Directives& directives) && {
    for (std::size_t known = none; std::exchange(known, doubts()) != doubts();) {
      for (const auto& [file, skipped] : directives.skipped)
        look_at(builder_.path_of(file), builder_.text_of(file), skipped);
    }
    return std::move(found_);
  }

 private:
  [[nodiscard]] std::size_t doubts() const { return may_differ_.size() + may_be_undefined_.size(); }

  // Returns whether the file is new.
  bool add_read(TextId path) {
    const auto status = builder_.files.status(builder_[path]);
    return status && read_.insert(status->getUniqueID()).second;
  }

  bool is_in_doubt(llvm::StringRef name, bool asks_value, int depth = 0) {
    const std::string_view text = name;
    const bool is_probe =
        text.starts_with("__cpp_") || (text.starts_with("__has_") && !text.starts_with("__has_include"));
    if (is_probe || (theirs_.empty() && text.starts_with('_')) || may_be_undefined_.contains(name))
      return true;
    if (!asks_value || may_differ_.contains(name)) return asks_value;
    // The system's macros, such as __GNUC_PREREQ, are not among the outlines.
    const auto& identifiers = preprocessor_.getIdentifierTable();
    const auto identifier = identifiers.find(name);
    const clang::MacroInfo* const macro =
        identifier == identifiers.end() ? nullptr : preprocessor_.getMacroInfo(identifier->second);
    constexpr int deepest = 4;
    return macro != nullptr && depth < deepest &&
           std::ranges::any_of(macro->tokens(), [&](const clang::Token& token) {
             return token.is(clang::tok::identifier) &&
                    is_in_doubt(token.getIdentifierInfo()->getName(), true, depth + 1);
           });
  }

  bool has_doubt(llvm::ArrayRef<Word> words, bool asks_value) {
    bool follows_defined = false;
    for (const Word& word : words) {
      if (!word.is_identifier) continue;
      if (is_in_doubt(word.text, asks_value && !follows_defined)) return true;
      follows_defined = word.text == "defined";
    }
    return false;
  }

  void look_at(TextId path, llvm::StringRef file, const std::vector<llvm::StringRef>& skipped) {
    const std::vector<Directive>& outline = outline_of(file);
    Flags is_doubtful(outline.size());  // By group.
    std::vector<std::size_t> open;
    auto part = skipped.begin();
    for (const Directive& directive : outline) {
      const std::string_view name = directive.name;
      while (part != skipped.end() && part->end() <= directive.text.begin()) ++part;
      const bool is_skipped = part != skipped.end() && part->begin() < directive.text.begin();
      if (name.starts_with("if")) {
        is_doubtful[directive.group] = !open.empty() && is_doubtful[open.back()];
        open.push_back(directive.group);
      }
      if (name == "endif" && !open.empty()) open.pop_back();
      const bool is_evaluated = name.starts_with("if") ? !is_skipped
                                                       : name.starts_with("elif") && !open.empty() &&
                                                             !lies_in(skipped, outline[open.back()]);
      if (is_evaluated && has_doubt(directive.words, !name.ends_with("def"))) is_doubtful[open.back()] = 1;
      if (!open.empty() && is_doubtful[open.back()]) {
        add_doubtful(path, directive, is_skipped);
      } else if (name == "define" && !is_skipped && !directive.words.empty() &&
                 has_doubt(llvm::ArrayRef<Word>(directive.words).drop_front(), true)) {
        may_differ_.insert(directive.words.front().text);
      }
    }
    for (const llvm::StringRef each : skipped) {
      const auto first = std::ranges::lower_bound(
          outline, each.begin(), {}, [](const Directive& directive) { return directive.text.begin(); });
      if (first != outline.end() && first->group != none && is_doubtful[first->group])
        add_branch({path, first->line, file, each});
    }
  }

  static bool lies_in(const std::vector<llvm::StringRef>& parts, const Directive& directive) {
    return std::ranges::any_of(parts, [&](llvm::StringRef part) {
      return part.begin() < directive.text.begin() && directive.text.begin() < part.end();
    });
  }

  void add_branch(const OtherBranch& branch) {
    if (added_.insert(branch.part.begin()).second) found_.push_back(branch);
  }

  void add_doubtful(TextId path, const Directive& directive, bool is_skipped) {
    if (directive.words.empty()) return;
    if (directive.name == "define" || directive.name == "undef")
      may_be_undefined_.insert(directive.words.front().text);
    if (!is_one_of(directive.name, "include include_next import") ||
        !added_.insert(directive.name.begin()).second)
      return;
    const TextId header = find_header(path, directive);
    if (header == 0) return;
    if (is_skipped) builder_.unit.includes.push_back({path, header, directive.line});
    const bool is_new = add_read(header);
    const llvm::StringRef text = *builder_.files.text_of(builder_[header]);
    if (is_new) add_branch({header, 1, text, text});
    // What a header defines is in doubt too, if it is read for only one of the two.
    for (const Directive& inner :
         is_new || !is_skipped ? llvm::ArrayRef<Directive>(outline_of(text)) : llvm::ArrayRef<Directive>()) {
      if (is_new || inner.name == "define") add_doubtful(header, inner, is_new);
    }
  }

  // Among the folders that the command names. 0 for one of the system's.
  TextId find_header(TextId includer, const Directive& directive) {
    const llvm::StringRef spelled = directive.text.substr(
        static_cast<std::size_t>(directive.words.front().text.begin() - directive.text.begin()));
    if (spelled.front() != '"' && spelled.front() != '<') return 0;
    const std::string name = spelled.slice(1, spelled.find_first_of("\">", 1)).str();
    std::vector<std::string> folders;
    if (spelled.front() == '"') folders.emplace_back(folder_part(builder_[includer]));
    for (const auto& entry : preprocessor_.getHeaderSearchInfo().getHeaderSearchOpts().UserEntries) {
      if (entry.Group <= clang::frontend::Angled || entry.Path.starts_with(seen_root))
        folders.push_back(entry.Path + '/');
    }
    for (const std::string& folder : folders) {
      const std::string path = builder_.files.absolute(is_absolute(name) ? name : folder + name);
      if (builder_.files.text_of(path) != nullptr) return builder_.text(path);
    }
    return 0;
  }

  const clang::Preprocessor& preprocessor_;
  const Macros& theirs_;
  UnitBuilder& builder_;
  llvm::StringSet<> may_be_undefined_;
  llvm::StringSet<> may_differ_;
  std::set<llvm::sys::fs::UniqueID> read_;
  std::set<const char*> added_;
  std::vector<OtherBranch> found_;
};

}  // namespace

std::vector<OtherBranch> find_other_branches(const clang::Preprocessor& preprocessor,
                                             const Compiler& compiler, const Directives& directives,
                                             UnitBuilder& builder) {
  return compiler.is_this_clang() ? std::vector<OtherBranch>()
                                  : BranchFinder(preprocessor, compiler, builder).run(directives);
}

}  // namespace ripple
