// What the ending of a file's name says.
#pragma once

#include <string>
#include <string_view>

#include "analyzer/support/text.hpp"

namespace ripple {

/// ".cpp" for "src/a.cpp"; empty if there is none.
[[nodiscard]] inline std::string_view extension_of(std::string_view name) {
  const std::size_t dot = name.find_last_of("./");
  return dot == std::string_view::npos || name[dot] == '/' ? "" : name.substr(dot);
}

[[nodiscard]] inline bool is_c_family_source(std::string_view name) {
  return is_one_of(lowercase(extension_of(name)), ".c .cc .cp .cpp .cxx .c++ .cppm .ixx .cu .hip .m .mm .s");
}

[[nodiscard]] inline bool is_source_code(std::string_view name) {
  return is_c_family_source(name) || is_one_of(extension_of(name),
                                               ".h .hh .hpp .hxx .inc .inl .ipp .cr .ecr .ts .tsx .mts .cts "
                                               ".js .jsx .mjs .cjs .ex .exs .java .py");
}

[[nodiscard]] inline bool is_header(std::string_view name) {
  return extension_of(name).empty() || extension_of(name).starts_with(".h");
}

}  // namespace ripple
