// How enumerators are spelled in flags, graphs and JSON. An enum opts in by specializing `enum_names`.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace ripple {

/// The names of an enum's values, in their order.
template <typename Enum>
inline constexpr std::array<std::string_view, 0> enum_names{};

template <typename... Names>
constexpr std::array<std::string_view, sizeof...(Names)> spelled(Names... names) {
  return {names...};
}

template <typename Enum>
[[nodiscard]] constexpr std::string_view name_of(Enum value) {
  return enum_names<Enum>.at(static_cast<std::size_t>(value));
}

template <typename Enum>
[[nodiscard]] constexpr std::optional<Enum> named(std::string_view name) {
  const auto& names = enum_names<Enum>;
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace ripple
