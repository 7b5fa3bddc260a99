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

  friend bool operator==(const SelectionRules&, const SelectionRules&) = default;
};

struct Selection {
  SelectionRules rules;
  FileFlags in_project;
  FileFlags shown;
  ByFile<Weight> weights;      ///< What each adds to a count.
  ByFile<Weight> own_weights;  ///< What each adds to its own count besides. Empty for nothing.
  std::vector<std::string> unmatched_patterns;

  [[nodiscard]] bool counts(FileId file) const { return rules.count == CountScope::all || in_project[file]; }
  [[nodiscard]] ByFile<Weight> with_own_weights(ByFile<Weight> totals) const {
    for (const FileId file : own_weights.ids()) totals[file] += own_weights[file];
    return totals;
  }
  [[nodiscard]] std::vector<FileId> shown_files() const;
  [[nodiscard]] std::vector<FileId> shown_among(std::vector<FileId> files) const {
    std::erase_if(files, [&](FileId file) { return !shown[file]; });
    return files;
  }
};

/// Throws if the rules leave nothing to show.
[[nodiscard]] Selection select_files(const Graph& graph, const SelectionRules& rules);

/// Ascending. It looks only at names that start as the pattern does.
[[nodiscard]] std::vector<FileId> files_matching(const Graph& graph, std::string_view pattern);

/// The files that a pattern matches. Patterns that match no file are added to `unmatched`.
[[nodiscard]] FileFlags match_files(const Graph& graph, std::span<const std::string> patterns,
                                    std::vector<std::string>& unmatched);

}  // namespace ripple
