// What the files of a C or C++ project are usually called.
#pragma once

#include <string_view>

#include "analyzer/model/root.hpp"
#include "analyzer/support/glob.hpp"

namespace ripple {

inline constexpr std::string_view cxx_sources =
    "*.c *.cc *.cp *.cpp *.cxx *.c++ *.cppm *.ixx *.cu *.hip *.m *.mm *.s";
inline constexpr std::string_view cxx_headers =
    "*.h *.hh *.hpp *.hxx *.h++ *.cuh *.inc *.inl *.ipp *.tcc *.tpp";

[[nodiscard]] inline bool is_cxx_source(std::string_view name) {
  return matches_base_name(cxx_sources, name);
}
[[nodiscard]] inline bool is_cxx_header(std::string_view name) {
  return matches_base_name(cxx_headers, name);
}

[[nodiscard]] inline bool is_precompiled_header(std::string_view output) {
  return output.ends_with(".gch") || output.ends_with(".pch");
}

[[nodiscard]] inline bool is_compiler_output(std::string_view output) {
  return output.ends_with(".o") || output.ends_with(".obj") || output.ends_with(".lo") ||
         is_precompiled_header(output);
}

/// "b" for obj/b.o.d, obj/b.c.o and src/b.c alike.
[[nodiscard]] inline std::string_view stem_of(std::string_view path) {
  return base_name(path).substr(0, base_name(path).find('.'));
}

}  // namespace ripple
