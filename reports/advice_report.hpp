#pragma once

#include <string>

#include "analyzer/advice/advice.hpp"
#include "reports/format/style.hpp"

namespace ripple {

/// The result of `advise`.
[[nodiscard]] std::string format_advice(const Project& project, const Advice& advice, Style style);

/// Where to make a step's edit, and what it is. Both are printable.
[[nodiscard]] std::string place_of_step(const Graph& graph, const AdviceStep& step);
[[nodiscard]] std::string describe_fix(const Graph& graph, const AdviceStep& step);

/// What an edit involves. These two are not made printable.
[[nodiscard]] std::string describe_addition(const Graph& graph, const Replacement& made);
[[nodiscard]] std::string describe_use(const Graph& graph, Use use);
[[nodiscard]] std::string describe_split(const Project& project, const HeaderToSplit& split);

inline constexpr std::string_view only_these_configurations =
    "Only the configurations in this build were seen.";
inline constexpr std::string_view cuts_cannot_help =
    "Cuts cannot help much here: the files are tied together in too many ways.";

/// The sentence for advice without steps. Its "it" is the total.
[[nodiscard]] std::string lack_of_advice(const Graph& graph, const Advice& advice);

/// What a patch with these steps does, in one line.
[[nodiscard]] std::string describe_patch(const Project& project, const Advice& advice, std::size_t dropped);

/// For the cuts in a graph without symbols.
[[nodiscard]] std::string how_to_learn_if_possible(const Graph& graph);

/// The percentage that a step and those before it save.
[[nodiscard]] std::string saved_by(const Advice& advice, const AdviceStep& step);

}  // namespace ripple
