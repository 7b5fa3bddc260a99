#include "src/extract/clang/front_end/other_words.hpp"

#include <set>

#include "analyzer/support/text.hpp"
#include "src/extract/clang/front_end/tokens.hpp"

namespace ripple {
namespace {

class WordFollower {
 public:
  WordFollower(const Mentions& mentions, const Directives& directives, UnitBuilder& builder)
      : mentions_(mentions), builder_(builder) {
    for (const auto& [file, skipped] : directives.skipped) {
      const llvm::StringRef text = builder.text_of(file);
      for (const Directive& directive : outline_of(text)) {
        if (directive.name == "define" && !directive.words.empty())
          macros_[directive.words.front().text].push_back(
              {builder.path_of(file), directive.line, text, directive.text});
      }
    }
  }

  OtherWords run(llvm::ArrayRef<OtherBranch> branches) && {
    for (const OtherBranch& branch : branches) add_text(branch);
    // NOLINTNEXTLINE(modernize-loop-convert): it grows.
    for (std::size_t next = 0; next < pending_.size(); ++next) add_namesakes(pending_[next]);
    for (const llvm::StringRef name : pending_) add_needs(name);
    return std::move(found_);
  }

 private:
  void add_name(llvm::StringRef name, TextId file) {
    if (names_[name].insert(file).second && names_[name].size() == 1) pending_.push_back(name);
  }

  void add_text(const OtherBranch& text) {
    found_.texts.push_back({text.path, text.line, fingerprint_of_words(text.file, text.part)});
    for_each_line(text.file, text.part, [&](Line line) {
      if (is_one_of(line.directive(), "pragma include include_next error warning")) return;
      llvm::ArrayRef<Word> words = line.words.drop_front(line.directive().empty() ? 0 : 2);
      llvm::ArrayRef<Word> head;  // A macro's own name and parameters.
      if (line.directive() == "define" && !words.empty()) {
        const bool has_parameters =
            words.size() > 1 && words[1].text == "(" && words[1].text.begin() == words[0].text.end();
        head = has_parameters ? words.take_until([](const Word& word) { return word.text == ")"; })
                              : words.take_front();
      }
      for (const Word& word : words) {
        if (word.is_identifier && llvm::none_of(head, [&](const Word& own) { return own.text == word.text; }))
          add_name(word.text, text.path);
      }
    });
  }

  void add_needs(llvm::StringRef name) {
    std::set<TextId> headers;
    for (const OtherBranch& macro : macros_.lookup(name)) headers.insert(macro.path);
    for (const clang::NamedDecl* declaration : mentions_.by_name.lookup(name == "operator" ? "" : name))
      headers.insert(builder_.path_of(builder_.place_of(declaration->getLocation()).file));
    for (const TextId file : names_[name]) {
      for (const TextId header : headers) {
        if (header != file && header != 0) builder_.unit.needs.push_back({file, header, 0, none});
      }
    }
  }

  void add_namesakes(llvm::StringRef name) {
    for (const OtherBranch& macro : macros_.lookup(name)) add_text(macro);
    for (const clang::NamedDecl* declaration : mentions_.by_name.lookup(name)) {
      found_.declarations.push_back(declaration);
      const clang::NamedDecl& written = written_as(*declaration);
      const Place place = builder_.place_of(written.getBeginLoc());
      if (!written_.insert(&written).second || !builder_.is_project(place.file)) continue;
      add_text({builder_.path_of(place.file), builder_.line_of(place), builder_.text_of(place.file),
                builder_.text_of(written.getSourceRange())});
      if (llvm::isa<clang::TagDecl>(written)) add_name("operator", builder_.path_of(place.file));
    }
  }

  const Mentions& mentions_;
  UnitBuilder& builder_;
  llvm::StringMap<std::vector<OtherBranch>> macros_;
  llvm::StringMap<std::set<TextId>> names_;  // With the files that have them.
  std::vector<llvm::StringRef> pending_;
  llvm::DenseSet<const clang::Decl*> written_;
  OtherWords found_;
};

}  // namespace

OtherWords follow_other_words(llvm::ArrayRef<OtherBranch> branches, const Mentions& mentions,
                              const Directives& directives, UnitBuilder& builder) {
  return branches.empty() ? OtherWords() : WordFollower(mentions, directives, builder).run(branches);
}

}  // namespace ripple
