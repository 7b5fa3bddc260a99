// Digests tell contents apart. They are XXH3-128, which is no defence against forgery.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ripple {

/// 32 hexadecimal digits.
[[nodiscard]] std::string digest_of(std::string_view bytes);

/// For ids and fingerprints.
[[nodiscard]] std::uint64_t short_digest(std::string_view bytes);

/// The same as `digest_of(read_bytes(path))`, on several threads and without holding the file in memory.
/// Absent if it is not a regular file that can be read.
[[nodiscard]] std::optional<std::string> digest_of_file(const std::string& path, unsigned threads);

/// What a graph records of a file's content: "xxh128:" and the digits that `xxhsum -H2` prints.
[[nodiscard]] std::string content_digest(std::string_view bytes);

/// Whether the file still has a digest from `content_digest`, or one that starts with "sha256:". A byte order
/// mark, UTF-16 or other line ends alone are no edit.
[[nodiscard]] bool has_content(const std::string& path, std::string_view digest);

}  // namespace ripple
