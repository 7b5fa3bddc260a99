#include "reports/format/escape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/utf.hpp>

#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

bool is_safe(boost::locale::utf::code_point point) {
  const bool is_control = point < 0x20 || (point >= 0x7F && point < 0xA0);
  const bool reorders_text = (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
  return !is_control && !reorders_text && point < 0xFFFFFFF0 && point != 0xFFFE && point != 0xFFFF;
}

}  // namespace

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(text);
  std::string result;
  for (const auto* start = text.begin(); start != text.end();) {
    const auto* end = start;
    if (is_safe(boost::locale::utf::utf_traits<char>::decode(end, text.end()))) {
      result.append(start, end);
      start = end;
    } else {
      result += fmt::format("\\x{:02x}", static_cast<unsigned char>(*start++));
    }
  }
  return result;
}

std::string shortened(std::string_view text, std::size_t most) {
  if (text.size() <= most) return std::string(text);
  std::size_t end = most - 3;
  while (end > 0 && (text[end] & 0xC0) == 0x80) --end;
  return std::string(text.substr(0, end)) + "...";
}

std::string csv_field(std::string_view text) {
  std::string field = printable(text);
  if (trimmed(field).find_first_of("=+-@") == 0) field.insert(0, 1, '\'');
  if (field.find_first_of("\",;") == std::string::npos) return field;
  return fmt::format("\"{}\"", replaced(field, "\"", "\"\""));
}

std::string markdown_code(std::string_view text) {
  const std::string plain = printable(text);
  std::string fence = "`";
  while (contains(plain, fence)) fence += '`';
  // A table ends its cell at a | even inside code, and a backslash before the escape would undo it.
  std::string code;
  for (const char c : plain) {
    if (c == '|') code += code.ends_with('\\') ? " \\" : "\\";
    code += c;
  }
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", code);
}

std::string xml_text(std::string_view text) {
  std::string result;
  for (const char c : text) {
    result += contains("&<>\"'", {&c, 1}) ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return result;
}

}  // namespace ripple
