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
};

inline constexpr Rule growth_rule{"fan-out-growth", "Changes now affect more files"};
inline constexpr Rule count_rule{"max-count", "A file's count is over its budget"};
inline constexpr Rule mean_rule{"max-mean", "The mean count is over its budget"};
inline constexpr Rule cycle_size_rule{"max-cycle", "A cycle is over its budget"};
inline constexpr Rule new_cycle_rule{"new-cycle", "Files form a new cycle"};
inline constexpr std::array all_rules{growth_rule, count_rule, mean_rule, cycle_size_rule, new_cycle_rule};

struct Finding {
  Rule rule;
  std::string title;
  std::vector<std::string> details = {};
  FileId file = none;
  std::uint32_t line = 0;

  /// The title and the details, a line each.
  [[nodiscard]] std::string message() const;
};

struct Findings {
  std::string headline;
  std::vector<std::string> context;  ///< Sentences about the whole check.
  std::vector<std::string> gaps;     ///< Sentences too.
  std::vector<Finding> failures;
};

[[nodiscard]] Findings findings_of(const Project& project, const Verdict& verdict, Quote quote);

}  // namespace ripple
