#include "analyzer/loaders/dot/parser/dot_tokens.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>

#include "analyzer/support/limits.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
         static_cast<unsigned char>(c) >= 0x80;
}

bool is_blank(char c) { return c == ' ' || c == '\n' || c == '\t'; }

bool is_numeral(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  const auto digits = std::ranges::count_if(word, is_digit);
  const auto dots = std::ranges::count(word, '.');
  return digits > 0 && dots <= 1 && digits + dots == std::ssize(word);
}

bool is_identifier(std::string_view word) {
  return is_letter(word.front()) && word.find_first_of(".-#") == npos;
}

}  // namespace

bool DotToken::is_keyword(std::string_view lowercase) const {
  return type == Type::word && text.size() == lowercase.size() &&
         strncasecmp(text.data(), lowercase.data(), text.size()) == 0;
}

Location DotTokens::location_at(std::size_t offset) const { return {source_, line_at(text_, offset)}; }

Error DotTokens::error_at(std::size_t offset, const std::string& message, const std::string& remedy) const {
  if (swallowed_quote_ != npos && swallowed_quote_ < offset + 1 &&
      line_at(text_, offset) <= line_at(text_, swallowed_quote_) + 1) {
    return {"a name ends in a backslash, which DOT reads as an escape for the closing quote",
            "Remove the backslash, or write the path with /.", location_at(swallowed_quote_)};
  }
  return {message, remedy, location_at(offset)};
}

Error DotTokens::never_closed(std::string_view what) const {
  const std::size_t offset = swallowed_quote_ != npos && swallowed_quote_ > at_ ? swallowed_quote_ : at_;
  return error_at(offset, fmt::format("this {} is never closed", what),
                  "Close it. If the file was cut short, write it again.");
}

Error DotTokens::unquoted_name() const {
  const std::size_t before = at_ == 0 ? npos : text_.find_last_of(" \t\n;,[]{}=>\"", at_ - 1);
  const std::size_t end = text_.find_first_of(" \t\n;,[]{}=\"", at_ + 1);
  constexpr std::size_t longest_shown = 80;
  const std::string_view name = text_.substr(before + 1, std::min(end - (before + 1), longest_shown));
  return error_at(at_, fmt::format("DOT does not read {} as one name", name),
                  fmt::format("Put it in double quotes: \"{}\".", name));
}

void DotTokens::skip_comment(std::string_view closer) {
  const std::size_t end = text_.find(closer, at_ + closer.size());
  if (end == npos && closer != "\n") throw never_closed("comment");
  take(DotToken::Type::end, end == npos ? text_.size() : end + closer.size());
}

std::size_t DotTokens::skip_space() {
  while (at_ < text_.size()) {
    const std::string_view rest = text_.substr(at_);
    if (is_blank(rest.front())) {
      ++at_;
    } else if (rest.front() == '#' || rest.starts_with("//")) {
      skip_comment("\n");
    } else if (rest.starts_with("/*")) {
      skip_comment("*/");
    } else if (rest.starts_with(byte_order_mark) && text_.substr(0, at_).ends_with('\n')) {
      at_ += byte_order_mark.size();  // Left by joining files.
    } else {
      break;
    }
  }
  return at_;
}

std::size_t DotTokens::end_of_quoted() {
  for (std::size_t quote = text_.find('"', at_ + 1); quote != npos; quote = text_.find('"', quote + 1)) {
    const std::size_t backslashes = quote - 1 - text_.find_last_not_of('\\', quote - 1);
    if (backslashes % 2 == 0) return quote + 1;
    const bool recent = swallowed_quote_ != npos && swallowed_quote_ > at_;
    const std::string_view after = trimmed(text_.substr(quote + 1, 3));
    if (!recent && (after.empty() || contains(";-[]}", after.substr(0, 1)))) swallowed_quote_ = quote;
  }
  throw never_closed("quote");
}

std::size_t DotTokens::end_of_html() const {
  std::size_t depth = 0;
  for (std::size_t index = at_; index < text_.size(); ++index) {
    if (text_[index] == '<') ++depth;
    if (text_[index] == '>' && --depth == 0) return index + 1;
  }
  throw never_closed("<");
}

// Takes in what people mean as one name, such as lib-1 or c#d, and refuses it if DOT would not.
std::size_t DotTokens::end_of_word() const {
  std::size_t end = at_;
  for (; end < text_.size(); ++end) {
    const char c = text_[end];
    if (is_letter(c) || is_digit(c) || c == '.' || c == '#') continue;
    const std::string_view pair = text_.substr(end, 2);
    if (c != '-' || pair == "->" || pair == "--") break;
  }
  const std::string_view word = text_.substr(at_, end - at_);
  if (contains(word, "\xC2\xA0"))
    throw error_at(at_, "DOT reads a no-break space as part of a name", "Replace it with a plain space.");
  if (word.empty() || !(is_identifier(word) || is_numeral(word))) throw unquoted_name();
  return end;
}

DotToken DotTokens::take(DotToken::Type type, std::size_t end) {
  if (end - at_ > token_limit.most) throw token_limit.exceeded(location_at(at_));
  const DotToken token{type, text_.substr(at_, end - at_)};
  at_ = end;
  return token;
}

DotToken DotTokens::next() {
  using Type = DotToken::Type;
  if (skip_space() == text_.size()) return take(Type::end, at_);
  const std::string_view rest = text_.substr(at_);
  if (rest.front() == '"') return take(Type::quoted, end_of_quoted());
  if (rest.starts_with("->") || rest.starts_with("--")) return take(Type::arrow, at_ + 2);
  if (rest.front() == '<') return take(Type::quoted, end_of_html());
  if (rest.starts_with("::")) throw unquoted_name();
  if (std::string_view(";[]=,{}:+").find(rest.front()) != npos) return take(Type::punctuation, at_ + 1);
  return take(Type::word, end_of_word());
}

}  // namespace ripple
