#include "src/extract/clang/unit_cache.hpp"

#include "analyzer/loaders/io/digest.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/saved/cache_entries.hpp"

namespace ripple {

UnitCache::UnitCache(const LoadOptions& options, std::string context)
    : options_(options),
      folder_(options.cache_folder.empty() ? "" : joined_path(options.cache_folder, "../sources")),
      context_(std::move(context)) {}

std::string UnitCache::path_for(std::string_view job) const {
  return folder_ + '/' + digest_of(context_ + std::string(job));
}

bool UnitCache::holds(std::string_view path, std::string_view state) {
  if (state.empty()) return true;
  const auto [verdict, is_new] = verdicts_.try_emplace(std::string(state).append(path));
  if (!is_new) return verdict->second;
  const std::string real = real_path_of(path, options_.root.folder());
  if (!is_there(real)) return verdict->second = state == Unit::missing;
  return verdict->second =
             state == Unit::present || (state != Unit::missing && content_digest(read_bytes(real)) == state);
}

std::optional<Unit> UnitCache::find(std::string_view job) {
  const std::optional<std::string> entry = folder_.empty() ? std::nullopt : read_cache_entry(path_for(job));
  if (!entry) return std::nullopt;
  try {
    std::string_view bytes = *entry;
    auto unit = unpacked<Unit>(bytes);
    const std::lock_guard lock(mutex_);
    const bool is_valid = std::ranges::all_of(unit.inputs, [&](Unit::Input input) {
      return holds(unit.texts[input.path], unit.texts[input.state]);
    });
    return is_valid ? std::optional(std::move(unit)) : std::nullopt;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

void UnitCache::store(std::string_view job, std::string_view packed_unit) {
  if (folder_.empty()) return;
  const std::lock_guard lock(mutex_);
  has_grown_ = true;
  write_cache_entry(path_for(job), std::string(packed_unit));
}

void UnitCache::trim() {
  // The units of one large project are worth several graphs.
  if (has_grown_) trim_cache(folder_, 4 * options_.cache_bytes);
}

}  // namespace ripple
