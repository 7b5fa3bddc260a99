// The files that are analyzed again after a change. The list is never short: see model/gap.hpp.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyzer/impact/followed_graph.hpp"
#include "analyzer/impact/gap_reach.hpp"
#include "analyzer/impact/project.hpp"

namespace ripple {

/// A change that affects every file.
struct Everything {
  enum Reason : std::uint8_t { configuration, deleted_source };
  std::string file;
  Reason reason;
};

/// What changed, by the graph's names.
struct ChangeSet {
  std::vector<std::string> files;
  std::vector<std::string> not_in_graph = {};
  std::optional<Everything> everything = {};
};

struct Affected {
  Question question;
  ChangeSet changes;
  std::vector<FileId> listed;  ///< Ascending.
  Cost cost;                   ///< With a profile: of all affected files, listed or not.
  ChainFinder known;           ///< What the change reaches by the graph's own dependencies.
  GapReach unknown;

  /// For a file that is listed only because of a gap, an index into the graph's gaps; else `none`.
  [[nodiscard]] std::uint32_t gap_behind(FileId file) const {
    return changes.everything || known.affects(file) ? none : unknown.gap_behind(file);
  }
};

/// Which of the affected files to list.
struct Listing {
  std::span<const std::string> only = {};  ///< Patterns, one of which must match.
  bool targets = false;                    ///< What is linked, in place of the project's files.
};

/// `project` looks at the followed graph.
/// Throws if a gap leaves the list without ground.
[[nodiscard]] Affected find_affected(const FollowedGraph& followed, const Project& project, Question question,
                                     ChangeSet changes, Listing listing = {});

}  // namespace ripple
