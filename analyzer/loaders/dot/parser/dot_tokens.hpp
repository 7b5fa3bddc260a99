// Where DOT's tokens begin and end. Their values and their grammar are left to cgraph.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "analyzer/support/error.hpp"

namespace ripple {

struct DotToken {
  enum class Type : std::uint8_t { end, word, quoted, arrow, punctuation };

  Type type = Type::end;
  std::string_view text;

  [[nodiscard]] bool is(char mark) const { return type == Type::punctuation && text.front() == mark; }
  [[nodiscard]] bool is_name() const { return type == Type::word || type == Type::quoted; }
  /// DOT's keywords are the same in any letter case.
  [[nodiscard]] bool is_keyword(std::string_view lowercase) const;
};

/// Refuses the tokens that cgraph would split, cut short or stop at without a word.
class DotTokens {
 public:
  DotTokens(std::string_view text, std::string source) : text_(text), source_(std::move(source)) {}

  DotToken next();
  /// Skips blanks and comments, and returns the offset of the next token.
  std::size_t skip_space();

  [[nodiscard]] std::size_t offset_of(const DotToken& token) const {
    return static_cast<std::size_t>(token.text.data() - text_.data());
  }
  [[nodiscard]] Location location_at(std::size_t offset) const;
  [[nodiscard]] Error error_at(std::size_t offset, const std::string& message,
                               const std::string& remedy) const;

 private:
  DotToken take(DotToken::Type type, std::size_t end);
  void skip_comment(std::string_view closer);
  [[nodiscard]] std::size_t end_of_quoted();
  [[nodiscard]] std::size_t end_of_html() const;
  [[nodiscard]] std::size_t end_of_word() const;
  [[nodiscard]] Error unquoted_name() const;
  [[nodiscard]] Error never_closed(std::string_view what) const;

  std::string_view text_;
  std::string source_;
  std::size_t at_ = 0;
  std::size_t swallowed_quote_ = std::string_view::npos;  // A `\"` that looks like the end of a name.
};

}  // namespace ripple
