// How every report words numbers, modes and places.
#pragma once

#include <optional>
#include <string>

#include "analyzer/impact/chain.hpp"
#include "analyzer/impact/project.hpp"

namespace ripple {

/// 1234567 as "1,234,567", in any locale.
[[nodiscard]] std::string grouped(std::uint64_t number);
/// With one decimal place: "1,263.9".
[[nodiscard]] std::string grouped_tenths(double number);
/// "1 file", "2 files"; a final y becomes ies.
[[nodiscard]] std::string counted(std::uint64_t number, std::string_view noun);
/// A share of 1 as a whole percentage, which is 0% or 100% only when it is exactly that.
[[nodiscard]] std::string percentage(double share);

/// "12 kB", or "3.4 MB".
[[nodiscard]] std::string in_bytes(Weight bytes);

/// A count in the project's unit: "1,265", or "12.50 s (3.10 s estimated)".
[[nodiscard]] std::string amount(const Project& project, Weight weight, Weight estimated = 0);
/// "6 files", or "12.50 s".
[[nodiscard]] std::string amount_with_unit(const Project& project, Weight weight);
[[nodiscard]] std::string mean_amount(const Project& project, double mean);
/// Lines that say what the profile and the history did to the counts; empty without them.
[[nodiscard]] std::string weighting_notes(const Project& project);

/// "signature", or "signature --edit body".
[[nodiscard]] std::string describe(Question question);
[[nodiscard]] std::string_view meaning_of(Question question, const Graph& graph);

/// What to add to a function to declare its inferred type, in its ecosystem's syntax. Absent if that is
/// unknown.
[[nodiscard]] std::optional<std::string> return_declaration(const Graph& graph, NodeId function);
/// How a step is edited, and what let the change through or stopped it. Empty if there is nothing to say.
[[nodiscard]] std::string describe_step(const Graph& graph, const Step& step);

/// "src/a.cr:4", or as much of that as is known. Printable.
[[nodiscard]] std::string place_of(const Graph& graph, NodeId node, NodeId uses = none);

/// How a node is named for programs: by its file in file mode, else by its id.
[[nodiscard]] std::string_view unit_name(const Graph& graph, Mode mode, NodeId node);

}  // namespace ripple
