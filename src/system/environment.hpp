#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

namespace ripple {

/// An environment variable; empty if it is not set.
[[nodiscard]] inline std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// Ripple's folder in the user's cache, which may not exist yet. Empty if the user has no home.
[[nodiscard]] inline std::filesystem::path cache_folder() {
  if (const std::string cache = environment("XDG_CACHE_HOME"); cache.starts_with('/'))
    return cache + "/ripple";
  const std::string home = environment("HOME");
  return home.starts_with('/') ? home + "/.cache/ripple" : "";
}

}  // namespace ripple
