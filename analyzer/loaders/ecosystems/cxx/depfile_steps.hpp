// What the compiler's own records add to a build: the inputs of steps that rules name, and whole steps where
// there are no rules.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "analyzer/loaders/ecosystems/cxx/build.hpp"
#include "analyzer/loaders/ecosystems/cxx/working_folders.hpp"

namespace ripple {

/// Reads `build.depfiles`.
void read_named_depfiles(Build& build, unsigned threads);

/// What records alone can tell of the sources that they lack.
struct DepfileEvidence {
  std::vector<std::string> unreadable;    ///< Depfiles that are empty, damaged or cut short.
  std::vector<std::string> lost_sources;  ///< As depfiles spell them, where that leads to no file.
};

/// Adds a step for each run that these depfiles record. The paths are absolute.
DepfileEvidence add_steps_of_depfiles(std::span<const std::string> records, WorkingFolders& disk,
                                      Build& build, unsigned threads);

/// The same for a `.ninja_deps` that has no manifest beside it.
void add_steps_of_log(const std::string& path, WorkingFolders& disk, Build& build);

}  // namespace ripple
