// An entry is the graph's tables and its own key.
#include "analyzer/loaders/saved/graph_cache.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "analyzer/loaders/io/digest.hpp"
#include "analyzer/loaders/io/packing.hpp"
#include "analyzer/loaders/saved/cache_entries.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// The one list of what an entry holds, for packing and unpacking alike.
template <typename Tables, typename Rows, typename Texts, typename Key, typename Transfer>
void transfer_entry(Tables& tables, Rows& rows, Texts& metadata, Key& key, Transfer transfer) {
  transfer(key, tables.file_names.bytes, tables.file_names.starts, tables.origins, tables.roles,
           tables.digests, tables.sizes, tables.texts.bytes, tables.texts.starts, tables.nodes, tables.lines,
           metadata.bytes, metadata.starts, rows.starts, rows.successors);
}

// Calls `text` for each text of `metadata`, `number` for each flag and kind, and `length` before each list.
template <typename Text, typename Number, typename Length>
void visit_fields(Metadata& metadata, Text text, Number number, Length length) {
  const auto texts = [&](std::vector<std::string>& list) {
    length(list);
    std::ranges::for_each(list, text);
  };
  for (std::string* field : {&metadata.format, &metadata.edges, &metadata.producers, &metadata.shard})
    text(*field);
  number(metadata.took_names);
  for (const auto& [name, trait] : trait_fields) number(metadata.traits.*trait);
  texts(metadata.configured_by);
  texts(metadata.extracted_with);
  length(metadata.gaps);
  for (Gap& gap : metadata.gaps) {
    number(gap.kind);
    text(gap.reason);
    text(gap.remedy);
    texts(gap.files);
  }
  length(metadata.ecosystems);
  for (Ecosystem& ecosystem : metadata.ecosystems) {
    for (const auto& [name, field] : ecosystem_fields) text(ecosystem.*field);
  }
}

StringTable as_texts(Metadata metadata) {
  StringTable texts;
  const auto number = [&](auto value) { texts.add(std::to_string(static_cast<std::size_t>(value))); };
  visit_fields(
      metadata, [&](const std::string& text) { texts.add(text); }, number,
      [&](const auto& list) { number(list.size()); });
  return texts;
}

Metadata metadata_from(const StringTable& texts) {
  Metadata metadata;
  TextId next = 0;
  const auto number = [&] { return parse_number<std::size_t>(texts[next++]).value(); };
  visit_fields(
      metadata, [&](std::string& text) { text = texts[next++]; },
      [&]<typename Value>(Value& value) { value = static_cast<Value>(number()); },
      [&](auto& list) { list.resize(number()); });
  return metadata;
}

}  // namespace

GraphCache::GraphCache(const LoadOptions& options) : options_(options) {}

bool GraphCache::takes(std::size_t input_size) const {
  constexpr std::size_t smallest_input = std::size_t{256} << 10U;
  return !options_.cache_folder.empty() && input_size >= smallest_input;
}

std::string GraphCache::key_for(const std::string& input_digest) const {
  const auto name = [](const auto& choice) { return choice ? name_of(*choice) : ""; };
  return digest_of(fmt::format("{} {} {} {} {}{}{}{}{}", source_digest(), input_digest, name(options_.edges),
                               name(options_.names), options_.dialect.value_or(""), '\0', options_.home, '\0',
                               fmt::join(options_.root.spellings(), std::string_view("\0", 1))));
}

std::optional<Graph> GraphCache::find(const std::string& input_digest) const {
  const std::string key = key_for(input_digest);
  const std::optional<std::string> entry = read_cache_entry(fmt::format("{}/{}", options_.cache_folder, key));
  if (!entry) return std::nullopt;
  std::string_view content = *entry;
  std::string stored_key;
  if (content.find(key) != sizeof(std::size_t)) return std::nullopt;  // It is for another input.
  Graph::Tables tables;
  FlatRows rows;
  StringTable metadata;
  transfer_entry(tables, rows, metadata, stored_key, [&](auto&... arrays) { unpack(content, arrays...); });
  tables.dependents = BasicAdjacency<NodeId>(std::move(rows));
  return Graph(std::move(tables), metadata_from(metadata));
}

void GraphCache::store(const std::string& input_digest, const Graph& graph) const {
  if (graph.metadata().depends_on_disk) return;
  const std::string key = key_for(input_digest);
  const FlatRows rows = graph.dependents().flat();
  const StringTable metadata = as_texts(graph.metadata());
  std::string entry;
  transfer_entry(graph.tables(), rows, metadata, key, [&](const auto&... arrays) { pack(entry, arrays...); });
  if (entry.size() > options_.cache_bytes) return;
  trim_cache(options_.cache_folder, options_.cache_bytes - entry.size());
  write_cache_entry(fmt::format("{}/{}", options_.cache_folder, key), std::move(entry));
}

}  // namespace ripple
