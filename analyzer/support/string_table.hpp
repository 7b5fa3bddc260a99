// Many short strings in one allocation, addressed by 32-bit ids.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ripple {

using TextId = std::uint32_t;

struct StringTable {
  std::string bytes;
  std::vector<std::uint32_t> starts{0};  ///< One more than there are strings.

  TextId add(std::string_view text);
  [[nodiscard]] TextId size() const { return static_cast<TextId>(starts.size() - 1); }
  [[nodiscard]] std::string_view operator[](TextId id) const {
    return {bytes.data() + starts[id], starts[id + 1] - starts[id]};
  }
};

/// A table that holds each string once. Ids count from 0 in the order of first sight.
class Interner {
 public:
  TextId intern(std::string_view text);
  [[nodiscard]] std::optional<TextId> find(std::string_view text) const;
  [[nodiscard]] TextId size() const { return table_.size(); }
  [[nodiscard]] std::string_view operator[](TextId id) const { return table_[id]; }
  [[nodiscard]] const StringTable& table() const { return table_; }
  [[nodiscard]] StringTable release() && { return std::move(table_); }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t id_plus_one = 0;
  };

  [[nodiscard]] std::size_t slot_for(std::string_view text, std::uint32_t hash) const;
  void grow();

  StringTable table_;
  std::vector<Slot> slots_ = std::vector<Slot>(16);
};

}  // namespace ripple
