// Files in a cache folder. Each ends in the digest of the rest. No failure here is an error.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ripple {

/// Absent if it is missing or damaged.
[[nodiscard]] std::optional<std::string> read_cache_entry(const std::string& path);
void write_cache_entry(const std::string& path, std::string content);

/// Keeps the entries that were used last, up to `most_bytes`.
void trim_cache(const std::string& folder, std::uint64_t most_bytes);

}  // namespace ripple
