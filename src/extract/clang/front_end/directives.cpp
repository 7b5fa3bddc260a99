#include "src/extract/clang/front_end/directives.hpp"

#include "analyzer/support/text.hpp"
#include "src/extract/clang/front_end/tokens.hpp"

namespace ripple {
namespace {

class DirectiveWatcher : public clang::PPCallbacks {
 public:
  using Location = clang::SourceLocation;
  using Macro = const clang::MacroDefinition&;
  using Name = const clang::Token&;

  DirectiveWatcher(const clang::Preprocessor& preprocessor, UnitBuilder& builder, Directives& directives,
                   bool watches_macros)
      : preprocessor_(preprocessor),
        builder_(builder),
        directives_(directives),
        watches_macros_(watches_macros) {}

  void FileChanged(Location start, FileChangeReason reason, clang::SrcMgr::CharacteristicKind /*kind*/,
                   clang::FileID /*previous*/) override {
    if (reason != EnterFile) return;
    const clang::FileID file = builder_.place_of(start).file;
    if (builder_.is_project(file)) directives_.skipped[file];
    const Location directive = builder_.sources->getIncludeLoc(file);
    if (directive.isValid() && builder_.path_of(file) != 0) add_include(directive, builder_.path_of(file));
  }

  void FileSkipped(const clang::FileEntryRef& header, Name spelled,
                   clang::SrcMgr::CharacteristicKind /*kind*/) override {
    add_include(spelled.getLocation(), builder_.text(builder_.files.absolute(header.getName())));
  }

  void SourceRangeSkipped(clang::SourceRange range, Location /*end*/) override {
    const Place start = builder_.place_of(range.getBegin());
    if (builder_.is_project(start.file))
      directives_.skipped[start.file].push_back(
          builder_.text_of(start.file).slice(start.offset, builder_.place_of(range.getEnd()).offset));
  }

  void MacroExpands(Name name, Macro macro, clang::SourceRange /*range*/,
                    const clang::MacroArgs* /*arguments*/) override {
    add_use(name, macro, preprocessor_.isParsingIfOrElifDirective());
  }
  void Defined(Name name, Macro macro, clang::SourceRange /*range*/) override { add_use(name, macro, true); }
  void Ifdef(Location /*at*/, Name name, Macro macro) override { add_use(name, macro, true); }
  void Ifndef(Location /*at*/, Name name, Macro macro) override { add_use(name, macro, true); }
  using PPCallbacks::Elifdef, PPCallbacks::Elifndef;
  void Elifdef(Location /*at*/, Name name, Macro macro) override { add_use(name, macro, true); }
  void Elifndef(Location /*at*/, Name name, Macro macro) override { add_use(name, macro, true); }

  void PragmaDirective(Location at, clang::PragmaIntroducerKind introducer) override {
    if (!watches_macros_ || introducer != clang::PIK_HashPragma || !builder_.is_project(at)) return;
    const Place place = builder_.place_of(at);
    const llvm::StringRef file = builder_.text_of(place.file);
    const llvm::StringRef line = file.slice(place.offset, file.find('\n', place.offset));
    const auto has_any = [&](std::string_view words) {
      return any_word(words, [&](std::string_view word) { return contains(line, word); });
    };
    if (has_any("once diagnostic warning message region mark system_header push_macro pop_macro")) return;
    if (!has_any("pack visibility")) directives_.pragmas << fingerprint_of_words(file, line);
    if (!has_any("push pop omp unroll loop ivdep")) directives_.lasting_pragmas.push_back(place);
  }

 private:
  void add_include(Location directive, TextId header) {
    const Place place = builder_.place_of(directive);
    const TextId includer = builder_.path_of(place.file);
    if (includer == 0) return builder_.unit.includes.push_back({builder_.unit.head().source, header, 0});
    std::uint32_t& line =
        builder_.files.lines_of_includes[builder_.text_of(place.file).data() + place.offset];
    if (line == 0) line = builder_.line_of(place);
    builder_.unit.includes.push_back({includer, header, line});
  }

  void add_use(Name name, Macro definition, bool is_test) {
    const clang::MacroInfo* const macro = watches_macros_ ? definition.getMacroInfo() : nullptr;
    if (macro != nullptr && name.getIdentifierInfo()->isStr("__LINE__"))
      directives_.with_line_numbers.insert(builder_.place_of(name.getLocation()).file);
    if (macro == nullptr || macro->isBuiltinMacro()) return;
    const Place spelled = builder_.place_of(builder_.sources->getSpellingLoc(name.getLocation()));
    // A macro of the project's that a system header reads, such as _GNU_SOURCE, is needed by the source.
    if (builder_.is_project(spelled.file)) {
      directives_.spellings.insert({{spelled.file, macro}, spelled.offset});
    } else if (builder_.is_project(macro->getDefinitionLoc())) {
      directives_.spellings.insert({{builder_.sources->getMainFileID(), macro}, 0});
    }
    if (!builder_.is_project(macro->getDefinitionLoc())) return;
    const Place place = builder_.place_of(name.getLocation());
    const MacroUse use{place.offset, name.getIdentifierInfo(), macro};
    if (is_test || !builder_.is_project(place.file)) {
      directives_.tests.emplace_back(place.file, use);
    } else {
      directives_.expansions[place.file].push_back(use);
    }
  }

  const clang::Preprocessor& preprocessor_;
  UnitBuilder& builder_;
  Directives& directives_;
  bool watches_macros_;
};

}  // namespace

std::unique_ptr<clang::PPCallbacks> watch_directives(const clang::Preprocessor& preprocessor,
                                                     UnitBuilder& builder, Directives& directives,
                                                     bool watches_macros) {
  return std::make_unique<DirectiveWatcher>(preprocessor, builder, directives, watches_macros);
}

}  // namespace ripple
