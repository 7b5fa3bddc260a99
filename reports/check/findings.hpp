// A verdict as a list of findings in words, which every format of `check` but JSON presents.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/gate/verdict.hpp"
#include "reports/format/escape.hpp"

namespace ripple {

struct Rule {
  std::string_view id;
  std::string_view description;
  std::string_view explanation;
  std::string_view help;
};

inline constexpr Rule growth_rule{
    "fan-out-growth", "Changes now affect more files",
    "More files must be analyzed again after a change than before, by more than the tolerance.",
    "Remove the new dependency, move what it needs into a smaller file, or declare the return type again. "
    "`ripple why` shows the chain."};
inline constexpr Rule text_rule{
    "text-growth", "Sources now read much more text",
    "The compiler must read more text for the same sources than before, by more than the tolerance.",
    "Move the include from the header to the sources that need it. `ripple report --by text` ranks the "
    "headers."};
inline constexpr Rule count_rule{"max-count", "A file's count is over its budget",
                                 "A change to this file affects more files than `max_count` allows.",
                                 "`ripple explain` shows what carries the change, and the best fix."};
inline constexpr Rule mean_rule{
    "max-mean", "The mean count is over its budget",
    "On average, a change to a project file affects more files than `max_mean` allows.",
    "`ripple advise` names the edits that lower it most."};
inline constexpr Rule cycle_size_rule{"max-cycle", "A cycle is over its budget",
                                      "More files all affect each other than `max_cycle` allows.",
                                      "Remove a dependency on the loop. `ripple cycles` lists the files."};
inline constexpr Rule new_cycle_rule{"new-cycle", "Files form a new cycle",
                                     "These files all affect each other, and did not before.",
                                     "Remove a dependency on the loop. `ripple cycles` lists the files."};
inline constexpr std::array all_rules{growth_rule, text_rule,       count_rule,
                                      mean_rule,   cycle_size_rule, new_cycle_rule};

struct Finding {
  Rule rule;
  std::string title;
  std::vector<std::string> details = {};
  FileId file = none;
  std::uint32_t line = 0;
  std::string subject =
      {};  ///< Tells it from the file's other findings, and stays the same when figures change.

  /// The title and the details, a line each.
  [[nodiscard]] std::string message() const;
};

struct Findings {
  std::string headline;
  std::vector<std::string> context;  ///< Sentences about the whole check.
  std::vector<std::string> gaps;     ///< Sentences too.
  std::vector<Finding> failures;
  std::size_t failures_left_out = 0;
};

[[nodiscard]] Findings findings_of(const Project& project, const Verdict& verdict, Quote quote);

}  // namespace ripple
