#pragma once

#include <span>
#include <string>

#include "analyzer/loaders/ecosystems/cxx/build.hpp"
#include "analyzer/loaders/load_options.hpp"
#include "analyzer/model/graph_builder.hpp"

namespace ripple {

/// Depfiles, and what marks a folder in which a build tool runs.
inline const std::vector<std::string_view> build_record_endings{".d", ".Po", ".Plo", "/build.ninja",
                                                                "/CMakeCache.txt"};

/// Whether CMake or Ninja keeps its files in `folder`.
[[nodiscard]] bool is_configured_build(const std::string& folder);

/// Adds the steps of the C, C++ or Fortran builds in and below `folder`, or nothing if there is none. `found`
/// has the files there with those endings. It only reads the folder.
void read_build_folder(const std::string& folder, std::span<const std::string> found,
                       const LoadOptions& options, GraphBuilder& builder);

/// The steps that the rules in `folder` name, with their records. Empty if it has none.
[[nodiscard]] Build configured_build(const std::string& folder, const Root& root, unsigned threads);

/// The names of the sources that share the time of each step, by the name of the step's output.
class SourcesByOutput {
 public:
  /// Empty if the folder has no records.
  SourcesByOutput(const std::string& folder, const Root& root);

  [[nodiscard]] bool empty() const { return outputs_.size() == 0; }
  /// Empty if no compiler writes this.
  [[nodiscard]] std::vector<std::string_view> of(std::string_view output) const;

 private:
  Interner outputs_;
  std::vector<std::pair<TextId, TextId>> ranges_;  // By output: where its sources start and end.
  StringTable sources_;
};

}  // namespace ripple
