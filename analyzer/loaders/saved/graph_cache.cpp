// An entry is the graph's tables and its own key, then the digest of both.
#include "analyzer/loaders/saved/graph_cache.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "analyzer/loaders/io/digest.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/io/packing.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t digest_size = 32;

// The one list of what an entry holds, for packing and unpacking alike. Only build folders have a
// `configuration`, and they are never cached.
template <typename Tables, typename Rows, typename Key, typename Transfer>
void transfer_entry(Tables& tables, Rows& rows, Key& key, Transfer transfer) {
  transfer(key, tables.file_names.bytes, tables.file_names.starts, tables.origins, tables.texts.bytes,
           tables.texts.starts, tables.nodes, tables.lines, tables.provenance.format, tables.provenance.edges,
           tables.provenance.caveat, rows.sizes, rows.successors);
}

}  // namespace

GraphCache::GraphCache(const LoadOptions& options) : options_(options) {}

bool GraphCache::takes(std::size_t input_size) const {
  constexpr std::size_t smallest_input = std::size_t{256} << 10U;
  return !options_.cache_folder.empty() && input_size >= smallest_input;
}

std::string GraphCache::key_for(const std::string& input_digest) const {
  const auto name = [](const auto& choice) { return choice ? name_of(*choice) : ""; };
  return digest_of(fmt::format("{} {} {} {} {} {}{}{}{}{}", source_digest(), input_digest,
                               name(options_.edges), name(options_.names), options_.dialect.value_or(""),
                               options_.home_is_build_folder, '\0', options_.home, '\0',
                               fmt::join(options_.root.spellings(), std::string_view("\0", 1))));
}

std::optional<Graph> GraphCache::find(const std::string& input_digest) const {
  const std::string key = key_for(input_digest);
  const std::string path = fmt::format("{}/{}", options_.cache_folder, key);
  try {
    if (!fs::is_regular_file(path)) return std::nullopt;
    const std::string entry = read_bytes(path);
    std::string_view content = std::string_view(entry).substr(0, entry.size() - digest_size);
    if (!entry.ends_with(digest_of(content))) throw std::runtime_error("its checksum is wrong");
    Graph::Tables tables;
    FlatRows rows;
    std::string stored_key;
    transfer_entry(tables, rows, stored_key, [&](auto&... arrays) { unpack(content, arrays...); });
    if (stored_key != key) throw std::runtime_error("it is for another input");
    tables.dependents = Adjacency(rows);
    std::error_code ignored;
    fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);  // Only for the order of eviction.
    return Graph(std::move(tables));
  } catch (const std::exception& failure) {
    trace_event([&] { return TraceFields{{"decision", "cache entry ignored"}, {"reason", failure.what()}}; });
    return std::nullopt;
  }
}

// What a killed run left half written is evicted like any entry.
void GraphCache::make_room(std::uint64_t needed) const {
  std::vector<std::tuple<fs::file_time_type, fs::path, std::uint64_t>> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(options_.cache_folder)) {
    std::error_code gone;
    const std::uint64_t size = entry.file_size(gone);
    if (!gone) entries.emplace_back(entry.last_write_time(gone), entry.path(), size);
  }
  std::ranges::sort(entries, std::greater<>());
  for (const auto& [time, path, size] : entries) {
    needed += size;
    if (needed > options_.cache_bytes) fs::remove(path);
  }
}

void GraphCache::store(const std::string& input_digest, const Graph& graph) const {
  try {
    const std::string key = key_for(input_digest);
    const FlatRows rows = graph.dependents().flat();
    std::string entry;
    transfer_entry(graph.tables(), rows, key, [&](const auto&... arrays) { pack(entry, arrays...); });
    entry += digest_of(entry);
    if (entry.size() > options_.cache_bytes) return;
    // Names from private projects are nobody else's to read.
    if (fs::create_directories(options_.cache_folder))
      fs::permissions(options_.cache_folder, fs::perms::owner_all);
    make_room(entry.size());
    write_atomically(fmt::format("{}/{}", options_.cache_folder, key), entry);
  } catch (const std::exception& failure) {
    trace_event([&] { return TraceFields{{"decision", "not cached"}, {"reason", failure.what()}}; });
  }
}

}  // namespace ripple
