#pragma once

#include <optional>

#include "analyzer/model/root.hpp"
#include "analyzer/support/enum_names.hpp"

namespace ripple {

/// What `a -> b` says in a DOT file: a uses b, or a feeds b.
enum class EdgeMeaning : std::uint8_t { uses, feeds };
template <>
inline constexpr auto enum_names<EdgeMeaning> = spelled("uses", "feeds");

/// Which part of a DOT node names its file.
enum class NameSource : std::uint8_t { id, label };
template <>
inline constexpr auto enum_names<NameSource> = spelled("id", "label");

struct LoadOptions {
  Root root;
  std::optional<EdgeMeaning> edges;
  std::optional<NameSource> names;
  std::optional<std::string> dialect;
  /// The folder that the input was written in, which some producers' names start from. Empty for the root.
  std::string home;

  /// Whether the files on disk are the ones that the input describes, so that a file which was edited since
  /// is a gap. False for an older graph of today's checkout.
  bool describes_disk = true;

  // These change only how fast the graph is loaded.
  unsigned processes = 1;    ///< More than one may fork this process: no other thread may be loading.
  std::string cache_folder;  ///< Empty for no cache.
  std::uint64_t cache_bytes = std::uint64_t{1} << 30U;
};

}  // namespace ripple
