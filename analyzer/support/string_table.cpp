#include "analyzer/support/string_table.hpp"

#include <functional>
#include <limits>
#include <utility>

#include "analyzer/support/limits.hpp"

namespace ripple {
namespace {

std::uint32_t hash_of(std::string_view text) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>{}(text));
}

}  // namespace

TextId StringTable::add(std::string_view text) {
  if (bytes.size() + text.size() > std::numeric_limits<std::uint32_t>::max()) throw input_limit.exceeded({});
  bytes.append(text);
  starts.push_back(static_cast<std::uint32_t>(bytes.size()));
  return size() - 1;
}

std::size_t Interner::slot_for(std::string_view text, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t index = hash & mask;; index = (index + 1) & mask) {
    const Slot slot = slots_[index];
    if (slot.id_plus_one == 0 || (slot.hash == hash && table_[slot.id_plus_one - 1] == text)) return index;
  }
}

TextId Interner::intern(std::string_view text) {
  const std::uint32_t hash = hash_of(text);
  Slot& slot = slots_[slot_for(text, hash)];
  if (slot.id_plus_one != 0) return slot.id_plus_one - 1;
  const TextId id = table_.add(text);
  slot = {hash, id + 1};
  if (std::size_t{size()} * 2 > slots_.size()) grow();
  return id;
}

std::optional<TextId> Interner::find(std::string_view text) const {
  const Slot slot = slots_[slot_for(text, hash_of(text))];
  if (slot.id_plus_one == 0) return std::nullopt;
  return slot.id_plus_one - 1;
}

void Interner::grow() {
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 2));
  for (const Slot slot : old) {
    if (slot.id_plus_one != 0) slots_[slot_for(table_[slot.id_plus_one - 1], slot.hash)] = slot;
  }
}

}  // namespace ripple
