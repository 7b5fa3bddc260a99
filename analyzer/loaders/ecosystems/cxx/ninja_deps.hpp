#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ripple {

/// The content of a `.ninja_deps` log. Its paths are views of the bytes that were parsed.
struct NinjaDeps {
  std::vector<std::string_view> paths;
  /// By path: the inputs that its latest record lists, as indexes into `paths`.
  std::vector<std::vector<std::uint32_t>> inputs;
  /// By path: when its step ran, in nanoseconds since 1970.
  std::vector<std::int64_t> times;
};

/// Like ninja, ignores a last record that was cut short. Damage before the end is an error.
[[nodiscard]] NinjaDeps parse_ninja_deps(std::string_view bytes, const std::string& source);

}  // namespace ripple
