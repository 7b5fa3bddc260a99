// A digest is the hash of the hashes of its segments, each small enough to be hashed while it is in the
// cache.
#include "analyzer/loaders/io/digest.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sha2.h>
#include <unistd.h>
#include <xxhash.h>

#include <array>
#include <atomic>
#include <filesystem>
#include <vector>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/limits.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

constexpr std::size_t segment_size = std::size_t{256} << 10U;

std::vector<XXH128_hash_t> segments_for(std::size_t size) {
  return std::vector<XXH128_hash_t>(size / segment_size + 1);
}

std::string in_hexadecimal(XXH128_hash_t hash) {
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::string combined(const std::vector<XXH128_hash_t>& segments) {
  return in_hexadecimal(XXH3_128bits(segments.data(), segments.size() * sizeof(XXH128_hash_t)));
}

std::string sha256_digest(std::string_view bytes) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digits{};
  return std::string("sha256:") +
         SHA256Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), digits.data());
}

}  // namespace

std::string digest_of(std::string_view bytes) {
  std::vector<XXH128_hash_t> segments = segments_for(bytes.size());
  for (std::size_t index = 0; index < segments.size(); ++index) {
    const std::string_view segment = bytes.substr(index * segment_size, segment_size);
    segments[index] = XXH3_128bits(segment.data(), segment.size());
  }
  return combined(segments);
}

std::optional<std::string> digest_of_file(const std::string& path, unsigned threads) {
  std::error_code failure;
  const std::size_t size = std::filesystem::file_size(path, failure);
  const int file = failure || size > input_limit.most ? -1 : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return std::nullopt;
  if (const auto identity = identity_of(path); identity && on_file_read) on_file_read(*identity);
  std::vector<XXH128_hash_t> segments = segments_for(size);
  std::atomic<bool> complete = true;
  constexpr std::size_t batch = 32;
  parallel_for((segments.size() + batch - 1) / batch, threads, [&](std::size_t number) {
    std::vector<char> buffer(segment_size);
    for (std::size_t index = number * batch; index < std::min(segments.size(), (number + 1) * batch);
         ++index) {
      const std::size_t expected = std::min(segment_size, size - index * segment_size);
      if (pread(file, buffer.data(), segment_size, static_cast<off_t>(index * segment_size)) !=
          static_cast<ssize_t>(expected))
        complete = false;
      segments[index] = XXH3_128bits(buffer.data(), expected);
    }
  });
  close(file);
  return complete ? std::optional(combined(segments)) : std::nullopt;
}

std::uint64_t short_digest(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

std::string content_digest(std::string_view bytes) {
  return "xxh128:" + in_hexadecimal(XXH3_128bits(bytes.data(), bytes.size()));
}

bool has_content(const std::string& path, std::string_view digest) {
  const auto fits = [&](std::string_view bytes) {
    return digest == (digest.starts_with("sha256:") ? sha256_digest(bytes) : content_digest(bytes));
  };
  try {
    std::string bytes = read_bytes(path);
    if (fits(bytes)) return true;
    const std::string text = decode_text(std::move(bytes), path);
    return fits(text) || fits(replaced(text, "\n", "\r\n"));
  } catch (const Error&) {
    return false;
  }
}

}  // namespace ripple
