#include "analyzer/loaders/saved/cache_entries.hpp"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "analyzer/loaders/io/atomic_write.hpp"
#include "analyzer/loaders/io/digest.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {

namespace fs = std::filesystem;

std::optional<std::string> read_cache_entry(const std::string& path) {
  try {
    if (!fs::is_regular_file(path)) return std::nullopt;
    std::string entry = read_bytes(path);
    constexpr std::size_t digest_size = 32;
    if (!entry.ends_with(digest_of(std::string_view(entry).substr(0, entry.size() - digest_size))))
      throw std::runtime_error("its checksum is wrong");
    entry.resize(entry.size() - digest_size);
    std::error_code ignored;
    fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);  // Only for the order of eviction.
    return entry;
  } catch (const std::exception& failure) {
    trace_event([&] { return TraceFields{{"decision", "cache entry ignored"}, {"reason", failure.what()}}; });
    return std::nullopt;
  }
}

void write_cache_entry(const std::string& path, std::string content) {
  try {
    // Names from private projects are nobody else's to read.
    if (const fs::path folder = fs::path(path).parent_path(); fs::create_directories(folder))
      fs::permissions(folder, fs::perms::owner_all);
    write_atomically(path, content += digest_of(content));
  } catch (const std::exception& failure) {
    trace_event([&] { return TraceFields{{"decision", "not cached"}, {"reason", failure.what()}}; });
  }
}

// What a killed run left half written is evicted like any entry.
void trim_cache(const std::string& folder, std::uint64_t most_bytes) {
  std::vector<std::tuple<fs::file_time_type, fs::path, std::uint64_t>> entries;
  std::error_code gone;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, gone)) {
    const std::uint64_t size = entry.file_size(gone);
    if (!gone) entries.emplace_back(entry.last_write_time(gone), entry.path(), size);
  }
  std::ranges::sort(entries, std::greater<>());
  std::uint64_t kept = 0;
  for (const auto& [time, path, size] : entries) {
    if ((kept += size) > most_bytes) fs::remove(path, gone);
  }
}

}  // namespace ripple
