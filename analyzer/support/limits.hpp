#pragma once

#include <cstdint>
#include <string_view>

#include "analyzer/support/error.hpp"

namespace ripple {

/// The most of something that Ripple reads.
struct Limit {
  std::uint64_t most;
  std::string_view description;
  std::string_view remedy =
      "Make a graph of a smaller part of the project, or one with fewer or shorter entries.";

  [[nodiscard]] Error exceeded(Location location) const {
    return {"the input is past the limit of " + std::string(description), std::string(remedy),
            std::move(location)};
  }
};

inline constexpr Limit input_limit{std::uint64_t{2} << 30U, "2 GiB"};
inline constexpr Limit node_limit{5'000'000, "5 million nodes"};
inline constexpr Limit edge_limit{20'000'000, "20 million edges"};
inline constexpr Limit nesting_limit{1'000, "1,000 levels of nesting", "Check that this is the right file."};
inline constexpr Limit settings_limit{16U << 20U, "16 MiB of settings", "Check that this is the right file."};
inline constexpr Limit dotted_key_limit{16, "16 parts in one key", "Put a name that has dots in quotes."};
inline constexpr Limit expansion_limit{64U << 20U, "64 MiB in one expanded variable"};
// cgraph's time grows with the square of a token's length.
inline constexpr Limit token_limit{1U << 20U, "1 MiB in one name, label or comment"};
inline constexpr Limit name_part_limit{1'000, "1,000 parts in one name", "Write the name without +."};

}  // namespace ripple
