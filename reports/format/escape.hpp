// Names come from a user's graph. These keep them text in each kind of output.
#pragma once

#include <string>
#include <string_view>

namespace ripple {

/// For terminals and line-based output: control characters, direction overrides and bytes that are not
/// UTF-8 become \xNN.
[[nodiscard]] std::string printable(std::string_view text);

/// A name in a listing: printable and with a newline, or its exact bytes with a NUL.
[[nodiscard]] inline std::string as_line(std::string_view name, bool nul_separated) {
  return nul_separated ? std::string(name) + '\0' : printable(name) + '\n';
}

/// The start of `text`, which is UTF-8, in at most `most` bytes. It ends in "..." if it was cut.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t most);

/// A CSV field that a spreadsheet will not run as a formula.
[[nodiscard]] std::string csv_field(std::string_view text);

/// A Markdown code span that is safe in a table cell.
[[nodiscard]] std::string markdown_code(std::string_view text);

/// Text for an XML or HTML element, or an attribute in quotes. `text` must be printable, but may have
/// newlines.
[[nodiscard]] std::string xml_text(std::string_view text);

/// One of the functions above: it makes a name safe for a format.
using Quote = std::string (*)(std::string_view);

}  // namespace ripple
