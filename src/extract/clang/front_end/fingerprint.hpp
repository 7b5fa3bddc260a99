#pragma once

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/StringRef.h>
#include <xxhash.h>

#include <concepts>
#include <cstdint>

namespace ripple {

/// A 64-bit hash of a sequence. It is the same in every run, which LLVM's own hashes are not.
struct Fingerprint {
  template <typename Number>
  requires std::integral<Number> || std::is_enum_v<Number> Fingerprint& operator<<(Number number) {
    value = (value ^ static_cast<std::uint64_t>(number)) * 0x9e3779b97f4a7c15U;
    value = (value ^ (value >> 29U)) * 0xbf58476d1ce4e5b9U;
    value ^= value >> 32U;
    return *this;
  }
  Fingerprint& operator<<(Fingerprint other) { return *this << other.value; }
  Fingerprint& operator<<(llvm::StringRef text) { return *this << XXH3_64bits(text.data(), text.size()); }
  Fingerprint& operator<<(const llvm::APInt& number) {
    for (unsigned word = 0; word < number.getNumWords(); ++word) *this << number.getRawData()[word];
    return *this;
  }

  /// Adds one of a set, whose order does not matter.
  void add_member(Fingerprint member) { value += (member << 1).value; }

  std::uint64_t value = 0xcbf29ce484222325U;
};

template <typename... Parts>
[[nodiscard]] Fingerprint fingerprint_of(const Parts&... parts) {
  Fingerprint fingerprint;
  (fingerprint << ... << parts);
  return fingerprint;
}

}  // namespace ripple
