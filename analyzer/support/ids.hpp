// Files, nodes and units are all numbered from 0. Each has a type of its own, so that one cannot be passed,
// compared or looked up in place of another.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <iterator>
#include <limits>
#include <vector>

namespace ripple {

struct None {
  constexpr operator std::uint32_t() const { return std::numeric_limits<std::uint32_t>::max(); }
};

/// No id, and no index.
inline constexpr None none;

/// An id reads as its number. Only a constant becomes an id without being asked to.
template <typename Tag>
class Id {
 public:
  constexpr Id() = default;
  constexpr Id(None /*none*/) {}
  consteval Id(int constant) : number_(static_cast<std::uint32_t>(constant)) {}
  template <std::unsigned_integral Number>
  constexpr explicit Id(Number number) : number_(static_cast<std::uint32_t>(number)) {}

  constexpr operator std::uint32_t() const { return number_; }
  [[nodiscard]] constexpr std::uint32_t number() const { return number_; }
  constexpr Id& operator++() {
    ++number_;
    return *this;
  }

 private:
  std::uint32_t number_ = none;
};

template <typename A, typename B>
concept Unlike = !std::same_as<A, B>;
template <typename A, Unlike<A> B>
bool operator==(Id<A>, Id<B>) = delete;
template <typename A, Unlike<A> B>
std::strong_ordering operator<=>(Id<A>, Id<B>) = delete;

using FileId = Id<struct FileTag>;
using NodeId = Id<struct NodeTag>;
/// What a mode analyzes as one: a node or, in file mode, a file.
using UnitId = Id<struct UnitTag>;

/// The ids from one number up to another or, where `Position` is a pointer, those in an array of numbers.
template <typename Key, typename Position = std::uint32_t>
struct IdRange {
  struct Iterator {
    using iterator_category = std::forward_iterator_tag;
    using value_type = Key;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Key;

    Key operator*() const {
      if constexpr (std::is_pointer_v<Position>) {
        return Key(*position);
      } else {
        return Key(position);
      }
    }
    Iterator& operator++() {
      ++position;
      return *this;
    }
    Iterator operator++(int) { return {position++}; }
    bool operator==(const Iterator&) const = default;

    Position position{};
  };

  [[nodiscard]] Iterator begin() const { return {first}; }
  [[nodiscard]] Iterator end() const { return {last}; }
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(last - first); }
  [[nodiscard]] bool empty() const { return first == last; }
  [[nodiscard]] Key operator[](std::size_t index) const {
    return *Iterator{first + static_cast<std::uint32_t>(index)};
  }

  Position first{};
  Position last{};
};

/// One value for each id.
template <typename Key, typename Value>
struct ById : std::vector<Value> {
  using Values = std::vector<Value>;
  using Values::Values;
  explicit ById(Values values) : Values(std::move(values)) {}

  Value& operator[](Key id) { return Values::operator[](id); }
  const Value& operator[](Key id) const { return Values::operator[](id); }
  [[nodiscard]] IdRange<Key> ids() const { return {0, static_cast<std::uint32_t>(this->size())}; }
};

template <typename Value>
using ByFile = ById<FileId, Value>;
template <typename Value>
using ByNode = ById<NodeId, Value>;
template <typename Value>
using ByUnit = ById<UnitId, Value>;

using Flags = std::vector<std::uint8_t>;
using FileFlags = ByFile<std::uint8_t>;
using UnitFlags = ByUnit<std::uint8_t>;

}  // namespace ripple
