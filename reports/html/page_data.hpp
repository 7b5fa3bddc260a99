// The parts of the page's data. data.d.ts describes their shapes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "reports/format/json.hpp"
#include "reports/html/html_report.hpp"

namespace ripple {

/// Adds a number to a list that `unpacked` in common.js reads. It is in base 26, lowest digit first, and only
/// its last letter is small. That takes half the room of JSON, and needs no value built for each number.
inline void pack(std::string& list, std::uint64_t number) {
  constexpr std::uint64_t base = 26;
  for (; number >= base; number /= base) list += static_cast<char>('A' + number % base);
  list += static_cast<char>('a' + number);
}

template <typename Range, typename NumberOf>
[[nodiscard]] std::string packed(const Range& range, NumberOf number_of) {
  std::string list;
  for (const auto& element : range) pack(list, number_of(element));
  return list;
}

/// An index plus 1, and 0 for `none`.
[[nodiscard]] inline std::uint32_t from_one(std::uint32_t index) { return index == none ? 0 : index + 1; }

/// Sets `networks`, and each mode's `walk`.
void add_walks(const Graph& graph, const Overview& overview, Json& data);

[[nodiscard]] Json advice_for_page(const Project& project, const Overview& overview,
                                   const PageRequest& request);
/// For a graph whose advice has nothing to do.
[[nodiscard]] Json next_step_for_page(const Project& project, const PageRequest& request);

/// A file or a value as one printable word for a shell.
[[nodiscard]] std::string shell_word(std::string_view text);
/// The same for a path, which must not look like a flag.
[[nodiscard]] std::string shell_path(std::string_view path);
/// Lists the files that the page lists, when it is given the changed file as its last word.
[[nodiscard]] std::string command_to_list(const Project& project, const PageRequest& request,
                                          Question question);
[[nodiscard]] std::string command_to_advise(const PageRequest& request, Question question);
[[nodiscard]] std::string command_for_cycles(const PageRequest& request);

}  // namespace ripple
