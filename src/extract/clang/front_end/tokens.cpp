#include "src/extract/clang/front_end/tokens.hpp"

#include <clang/Lex/Lexer.h>

#include <map>

#include "analyzer/support/ids.hpp"
#include "src/extract/clang/front_end/compat.hpp"

namespace ripple {

void for_each_line(llvm::StringRef file, llvm::StringRef part, llvm::function_ref<void(Line)> use) {
  if (part.empty()) return;
  static const clang::LangOptions language = raw_language();
  clang::Lexer lexer({}, language, file.begin(), part.begin(), file.end());
  llvm::SmallVector<Word, 64> words;
  for (clang::Token token;;) {
    lexer.LexFromRawLexer(token);
    const llvm::StringRef text(lexer.getBufferLocation() - token.getLength(), token.getLength());
    const bool is_over = token.is(clang::tok::eof) || text.begin() >= part.end();
    if ((is_over || token.isAtStartOfLine()) && !words.empty()) {
      use({words});
      words.clear();
    }
    if (is_over) return;
    words.push_back({text, token.is(clang::tok::raw_identifier)});
  }
}

const std::vector<Directive>& outline_of(llvm::StringRef file) {
  static std::map<const char*, std::vector<Directive>> outlines;
  const auto [known, is_new] = outlines.try_emplace(file.data());
  std::vector<Directive>& outline = known->second;
  if (!is_new) return outline;
  std::vector<std::uint32_t> open{none};
  for_each_line(file, file, [&](Line line) {
    const std::string_view name = line.directive();
    if (name.empty()) return;
    if (name.starts_with("if")) open.push_back(static_cast<std::uint32_t>(outline.size()));
    if (name == "endif" && open.size() > 1) open.pop_back();
    const char* const previous = outline.empty() ? file.begin() : outline.back().text.begin();
    const auto number =
        (outline.empty() ? 1 : outline.back().line) + std::count(previous, line.text().begin(), '\n');
    outline.push_back({line.directive(), line.text(), line.words.drop_front(2),
                       static_cast<std::uint32_t>(number), open.back()});
  });
  return outline;
}

Fingerprint fingerprint_of_words(llvm::StringRef file, llvm::StringRef part) {
  Fingerprint fingerprint;
  for_each_line(file, part, [&](Line line) {
    for (const Word& word : line.words) fingerprint << word.text;
  });
  return fingerprint;
}

std::string directives_of(llvm::StringRef file) {
  std::string kept;
  const char* end = file.begin();
  for_each_line(file, file, [&](Line line) {
    const llvm::StringRef directive = line.directive();
    if (directive.empty() || directive == "error" || directive == "warning") return;
    // For this one, clang would count the file's lines anew for each source.
    if (directive == "pragma" && line.words.back().text == "system_header") return;
    const llvm::StringRef between(end, static_cast<std::size_t>(line.text().begin() - end));
    kept.append(std::max<std::size_t>(between.count('\n'), kept.empty() ? 0 : 1), '\n').append(line.text());
    end = line.text().end();
  });
  return kept + '\n';
}

}  // namespace ripple
