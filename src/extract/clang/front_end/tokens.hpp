// Source text as tokens, without a preprocessor.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

#include "src/extract/clang/front_end/fingerprint.hpp"

namespace ripple {

struct Word {
  llvm::StringRef text;
  bool is_identifier;
};

/// The words of one line, with its continuations.
struct Line {
  llvm::ArrayRef<Word> words;

  /// "define" for `#define`; empty for code.
  [[nodiscard]] llvm::StringRef directive() const {
    return words.size() > 1 && words[0].text == "#" ? words[1].text : "";
  }
  [[nodiscard]] llvm::StringRef text() const {
    return {words.front().text.begin(),
            static_cast<std::size_t>(words.back().text.end() - words.front().text.begin())};
  }
};

/// `part` lies in `file`, which ends in NUL. A word that starts in the part is taken whole.
void for_each_line(llvm::StringRef file, llvm::StringRef part, llvm::function_ref<void(Line)> use);

struct Directive {
  llvm::StringRef name;
  llvm::StringRef text;
  std::vector<Word> words;  ///< After the name.
  std::uint32_t line;
  std::uint32_t group;  ///< The index of the `#if` that it is in or belongs to, or `none`.
};

/// `file` must live as long as the process, since the result is kept by its address.
[[nodiscard]] const std::vector<Directive>& outline_of(llvm::StringRef file);

/// Without comments and layout.
[[nodiscard]] Fingerprint fingerprint_of_words(llvm::StringRef file, llvm::StringRef part);

/// `file` without all that cannot change what is included. Each directive keeps its line.
[[nodiscard]] std::string directives_of(llvm::StringRef file);

}  // namespace ripple
