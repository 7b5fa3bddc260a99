#include "analyzer/loaders/dot/drawing.hpp"

#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// cgraph hands over an HTML label without its outer brackets, so only its tags tell.
bool is_html(std::string_view label) { return contains(label, "</") || contains(label, "/>"); }

std::string text_of_html(std::string_view label) {
  std::string text;
  for (std::size_t open = label.find('<'); open != std::string_view::npos; open = label.find('<')) {
    text += label.substr(0, open);
    const std::string_view tag = label.substr(open, label.find('>', open) - open);
    if (is_one_of(lowercase(tag.substr(0, 3)), "<br <td")) text += '\n';
    label.remove_prefix(std::min(open + tag.size() + 1, label.size()));
  }
  text += label;
  for (const auto& [entity, character] :
       {std::pair{"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&nbsp;", " "}, {"&amp;", "&"}})
    text = replaced(text, entity, character);
  return text;
}

std::string text_of_record(std::string_view label) {
  std::string text;
  for (std::size_t at = 0; at < label.size(); ++at) {
    const char c = label[at];
    if (c == '\\' && at + 1 < label.size()) {
      if (!contains("{}|<> ", label.substr(++at, 1))) text += c;
      text += label[at];
    } else if (c == '<') {
      at = std::min(label.find('>', at), label.size());  // The name of a port.
    } else {
      text += c == '|' || c == '{' || c == '}' ? '\n' : c;
    }
  }
  return text;
}

}  // namespace

std::string on_one_line(std::string_view text) {
  std::string lines(text);
  for (const char* line_break : {"\\n", "\\l", "\\r"}) lines = replaced(lines, line_break, "\n");
  std::string joined;
  for (const std::string_view line : split(lines, "\n")) {
    if (!trimmed(line).empty()) joined.append(joined.empty() ? "" : " ").append(trimmed(line));
  }
  return joined;
}

std::string without_markup(std::string_view label, std::string_view shape) {
  if (is_html(label)) return text_of_html(label);
  return shape.ends_with("record") ? text_of_record(label) : std::string(label);
}

}  // namespace ripple
