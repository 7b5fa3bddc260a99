// What a graph is known to lack. A gap is data, so that every answer can allow for it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "analyzer/support/enum_names.hpp"

namespace ripple {

enum class GapKind : std::uint8_t {
  // The gap's files may depend on anything, so every listing has them, and what they affect.
  not_built,
  unreadable,
  edited,     ///< After the graph was made.
  new_file,   ///< The graph lacked it.
  shadowed,   ///< A new file may be found in its place.
  generated,  ///< From inputs that the graph does not show.
  /// Something is missing that cannot be pinned on files. No listing can be trusted, and no check can pass.
  incomplete,
  /// Its files read others that the graph lacks, so a change to an unknown file affects them.
  unseen_inputs,
  /// Only shown.
  caveat,
};
template <>
inline constexpr auto enum_names<GapKind> = spelled("not-built", "unreadable", "edited", "new", "shadowed",
                                                    "generated", "incomplete", "unseen-inputs", "caveat");

/// Stands beside the figures of a graph with gaps.
inline constexpr std::string_view known_part_notice = "These figures cover only what is known.";

struct Gap {
  GapKind kind;
  std::string reason;                   ///< A clause. With files, it says what they are: "not compiled yet".
  std::string remedy;                   ///< A sentence.
  std::vector<std::string> files = {};  ///< Their names in the graph, sorted.
  bool in_base = false;                 ///< Whether it comes from the older of two graphs.

  [[nodiscard]] bool widens() const { return kind < GapKind::incomplete; }
};

/// "a.x and 2 more: not compiled yet". `quote` is applied to each text that came from an input.
[[nodiscard]] std::string statement_of(
    const Gap& gap,
    std::string (*quote)(std::string_view) = [](std::string_view text) { return std::string(text); });

/// Adds a gap, or its files to the one that says the same. The order of adding makes no difference.
void add_gap(std::vector<Gap>& gaps, Gap gap);

/// The gaps of a graph, and then those of the graph or report that it is compared with.
[[nodiscard]] std::vector<Gap> gaps_of_both(std::vector<Gap> current, std::span<const Gap> base);

/// The error for an answer that `gap` leaves no ground for. `consequence` says which.
[[noreturn]] void refuse_for(const Gap& gap, const std::string& consequence);
/// Refuses if any gap is `incomplete`.
void require_complete(std::span<const Gap> gaps, const std::string& consequence);

}  // namespace ripple
