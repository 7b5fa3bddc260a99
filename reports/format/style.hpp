// The format and the colours that a result is written in.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "analyzer/support/enum_names.hpp"

namespace ripple {

enum class Format : std::uint8_t { text, json, csv, markdown, github, sarif, junit, html, regex };
template <>
inline constexpr auto enum_names<Format> = spelled("text", "json", "csv", "markdown", "github", "sarif",
                                                   "junit", "html", "regex");

struct Style {
  Format format = Format::text;
  bool color = false;

  [[nodiscard]] std::string strong(std::string_view text) const { return painted("1", text); }
  [[nodiscard]] std::string faint(std::string_view text) const { return painted("2", text); }
  [[nodiscard]] std::string bad(std::string_view text) const { return painted("1;31", text); }

 private:
  [[nodiscard]] std::string painted(std::string_view code, std::string_view text) const {
    return color ? std::string("\x1b[").append(code).append("m").append(text).append("\x1b[0m")
                 : std::string(text);
  }
};

}  // namespace ripple
