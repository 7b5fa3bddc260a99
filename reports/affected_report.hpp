#pragma once

#include <string>

#include "analyzer/impact/chain.hpp"
#include "analyzer/impact/project.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// A change that affects every file.
struct Everything {
  enum Reason : std::uint8_t { configuration, deleted_source };
  std::string file;
  Reason reason;
};

struct ChangeSet {
  std::vector<FileId> files;
  std::vector<std::string> not_in_graph;
  bool lacks_a_source = false;  ///< Whether one of those is of a kind that the graph has.
  std::optional<Everything> everything;
};

struct AffectedListing {
  Question question;
  ChangeSet changes;
  std::vector<FileId> listed;
  Cost cost = {};  ///< With a profile: of all affected files, listed or not.
};

/// What a reader of the listing must know besides, a sentence each.
[[nodiscard]] std::vector<std::string> notes_on(const Project& project, const AffectedListing& listing);

/// The result of `affected`. With `nul_separated`, text has each name's exact bytes and a NUL after it.
[[nodiscard]] std::string format_affected(const Project& project, const AffectedListing& listing,
                                          const ChainFinder& chains, Format format, bool nul_separated);

}  // namespace ripple
