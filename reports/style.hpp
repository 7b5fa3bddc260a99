// The wording, numbers and colours that all text reports share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/project.hpp"

namespace ripple {

enum class Format : std::uint8_t { text, json, csv, markdown, github, sarif, junit, html };
template <>
inline constexpr auto enum_names<Format> = spelled("text", "json", "csv", "markdown", "github", "sarif",
                                                   "junit", "html");

struct Style {
  Format format = Format::text;
  bool color = false;

  [[nodiscard]] std::string strong(std::string_view text) const { return painted("1", text); }
  [[nodiscard]] std::string faint(std::string_view text) const { return painted("2", text); }
  [[nodiscard]] std::string bad(std::string_view text) const { return painted("1;31", text); }

 private:
  [[nodiscard]] std::string painted(std::string_view code, std::string_view text) const;
};

/// 1234567 as "1,234,567", in any locale.
[[nodiscard]] std::string grouped(std::uint64_t number);
/// With one decimal place: "1,263.9".
[[nodiscard]] std::string grouped_tenths(double number);
/// "1 file", "2 files"; a final y becomes ies.
[[nodiscard]] std::string counted(std::uint64_t number, std::string_view noun);
/// A share of 1 as a whole percentage, which is 0% or 100% only when it is exactly that.
[[nodiscard]] std::string percentage(double share);

/// A count in the project's unit: "1,265", or "12.50 s (3.10 s estimated)".
[[nodiscard]] std::string amount(const Project& project, Weight weight, Weight estimated = 0);
[[nodiscard]] std::string mean_amount(const Project& project, double mean);
/// Lines that say what the profile and the history did to the counts; empty without them.
[[nodiscard]] std::string weighting_notes(const Project& project);

/// "signature", or "signature --edit body".
[[nodiscard]] std::string describe(Question question);
[[nodiscard]] std::string_view meaning_of(Question question);
/// "src/a.cr:4", or as much of that as is known. Printable.
[[nodiscard]] std::string place_of(const Graph& graph, NodeId node, NodeId uses = none);

/// How a node is named for programs: by its file in file mode, else by its id.
[[nodiscard]] std::string_view unit_name(const Graph& graph, Mode mode, NodeId node);

using Rows = std::vector<std::vector<std::string>>;

/// Indented lines with aligned columns. `alignment` has `<` or `>` for each column.
[[nodiscard]] std::vector<std::string> aligned(const Rows& rows, std::string_view alignment);

/// A blank line, the heading and the aligned rows; nothing if there are no rows.
[[nodiscard]] std::string section(const std::string& heading, const Rows& rows, std::string_view alignment);

}  // namespace ripple
