// Which files get rows, and which are counted. A selection never changes how a change travels.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "analyzer/model/graph.hpp"
#include "analyzer/support/weight.hpp"

namespace ripple {

enum class CountScope : std::uint8_t { all, project };
template <>
inline constexpr auto enum_names<CountScope> = spelled("all", "project");

struct SelectionRules {
  std::vector<std::string> project;  ///< Patterns that replace the default.
  std::vector<std::string> exclude;
  bool all_rows = false;
  CountScope count = CountScope::all;
};

struct Selection {
  CountScope count = CountScope::all;
  Flags in_project;             ///< By file.
  Flags shown;                  ///< By file.
  std::vector<Weight> weights;  ///< By file: what it adds to a count.
  std::vector<std::string> unmatched_patterns;

  [[nodiscard]] bool counts(FileId file) const { return count == CountScope::all || in_project[file]; }
  [[nodiscard]] std::vector<FileId> shown_files() const;
  [[nodiscard]] std::vector<FileId> shown_among(std::vector<FileId> files) const {
    std::erase_if(files, [&](FileId file) { return !shown[file]; });
    return files;
  }
};

/// Whether a name lies under the root, and outside the folders that hold other people's code.
[[nodiscard]] bool looks_like_project_file(std::string_view name);

/// Throws if the rules leave nothing to show.
[[nodiscard]] Selection select_files(const Graph& graph, const SelectionRules& rules);

/// By file, whether any pattern matches it. Patterns that match no file are added to `unmatched`.
[[nodiscard]] Flags match_files(const Graph& graph, std::span<const std::string> patterns,
                                std::vector<std::string>& unmatched);

}  // namespace ripple
