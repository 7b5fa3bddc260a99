#pragma once

#include <optional>
#include <vector>

#include "analyzer/impact/cycles.hpp"
#include "analyzer/impact/ranking.hpp"

namespace ripple {

struct ModeSummary {
  Question question;
  Distribution counts;
  double saving = 0;  ///< The share of file mode's total that this mode avoids.
};

struct LargestCycle {
  std::size_t files = 0;
  std::size_t shown_files = 0;
  Weight count = 0;        ///< In file mode, which all its files share.
  bool dominates = false;  ///< Whether it holds most of the shown files.
};

/// Sums over changes to the project's headers: one to each, or those of the history.
struct Waste {
  Weight changes = 0;
  Weight compiled = 0;
  Weight needed = 0;          ///< The part that uses something which the header declares.
  double needed_for_one = 0;  ///< The part that uses one declaration, if each is as likely to change.

  [[nodiscard]] double per_change(double sum) const {
    return changes == 0 ? 0 : sum / static_cast<double>(changes);
  }
  /// What is waste whatever the change.
  [[nodiscard]] double share() const { return share_beyond(static_cast<double>(needed)); }
  [[nodiscard]] double share_for_one() const { return share_beyond(needed_for_one); }

 private:
  [[nodiscard]] double share_beyond(double part) const {
    return compiled == 0 ? 0 : 1 - part / static_cast<double>(compiled);
  }
};

/// From the `Project::counts` of file mode and of a finer one. A header itself is in neither sum.
/// `by_declaration`, it also finds `needed_for_one` where sources are compiled apart.
[[nodiscard]] Waste waste_of(const Project& project, const ByFile<Weight>& compiled,
                             const ByFile<Weight>& needed, bool by_declaration);

struct Summary {
  std::optional<Waste> waste;
  std::size_t shown_files = 0;
  std::vector<ModeSummary> modes;  ///< Those that the graph supports, widest first.
  std::size_t cycle_count = 0;
  std::optional<LargestCycle> largest_cycle;
  Question ranked_by;
  std::vector<FileCount> worst_files;  ///< Largest first.
};

/// The questions that this graph can answer, widest first, without those that must have the same answer as
/// another.
[[nodiscard]] std::vector<Question> supported_questions(const Graph& graph);

/// For each declaration, the weight of the sources that use it. It is 0 for the other nodes.
[[nodiscard]] ByNode<Weight> costs_of_declarations(const Project& project);

/// Compares all modes, and ranks the worst files by `ranked_by`.
[[nodiscard]] Summary summarize(const Project& project, Question ranked_by, std::size_t worst_count);

}  // namespace ripple
