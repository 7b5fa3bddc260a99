// What a build's records do not know: the steps that have not run, and those that ran before an edit.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "analyzer/loaders/ecosystems/cxx/makefiles.hpp"
#include "analyzer/loaders/ecosystems/cxx/working_folders.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/model/graph_builder.hpp"

namespace ripple {

/// Collects the steps that ran, with what each read and when.
class RecordedSteps {
 public:
  void add_step(FileId source, FileTime time) { steps_.push_back({source, time, inputs_.size()}); }
  /// To the last step.
  void add_input(FileId input) { inputs_.push_back(input); }

  /// A step whose input is newer than its record, or is gone, may read other files next time.
  void add_stale_steps(GraphBuilder& builder, unsigned threads) const;

 private:
  struct Step {
    FileId source;
    FileTime time;
    std::size_t first_input;
  };
  std::vector<Step> steps_;
  std::vector<FileId> inputs_;
};

/// What depfiles alone can tell of a build that has no rules to read.
struct DepfileEvidence {
  std::vector<std::string> unreadable;    ///< Depfiles that are empty, damaged or cut short.
  std::vector<std::string> lost_sources;  ///< As depfiles spell them, where that leads to no file.
};

/// Looks on disk for the sources that have no record, and that the evidence or a Makefile speaks of. Call it
/// when `builder` has all the records.
void add_sources_without_records(const DepfileEvidence& evidence, const Makefiles& makefiles,
                                 WorkingFolders& disk, GraphBuilder& builder);

[[nodiscard]] inline Gap unbuilt_sources() {
  return {GapKind::not_built, "not compiled in this build, so no headers are recorded",
          "Build every target."};
}

[[nodiscard]] inline Gap unreadable_depfiles() {
  return {GapKind::unreadable, "the depfile is empty, damaged or out of place",
          "Delete the object, and build again."};
}

}  // namespace ripple
