// The parts that all JSON results share. docs/json.md describes them.
#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>

#include "analyzer/impact/chain.hpp"
#include "analyzer/impact/project.hpp"

namespace ripple {

using Json = nlohmann::ordered_json;

/// An object with the result's `schema`, such as "ripple.report/1".
[[nodiscard]] Json json_result(std::string_view name);
/// The same, with `mode`, `edit`, and how the graph was read.
[[nodiscard]] Json json_result(std::string_view name, const Graph& graph, Question question);

/// The same, with the `unit` of its amounts.
[[nodiscard]] Json json_result(std::string_view name, const Project& project, Question question);

[[nodiscard]] Json json_gap(const Gap& gap);
/// Sets `gaps`, and `caveat` if there are any.
void set_gaps(Json& result, std::span<const Gap> gaps);

/// Sets `count` and `selection`.
void set_selection(Json& result, const SelectionRules& rules);

/// A whole number of files, or seconds.
[[nodiscard]] Json json_amount(const Project& project, Weight weight);
[[nodiscard]] Json json_node(const Graph& graph, NodeId node);
/// A node with `edit` and `reason`, where they apply.
[[nodiscard]] Json json_step(const Graph& graph, const Step& step);
[[nodiscard]] Json json_files(const Graph& graph, std::span<const FileId> files);

/// Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string dumped(const Json& json);

/// `head` with a long list under `key`, one row a line. `fill` sets every field of a row, which is reused.
[[nodiscard]] std::string dumped_with_rows(const Json& head, std::string_view key, std::size_t count,
                                           const std::function<void(std::size_t, Json&)>& fill,
                                           bool spaced = false);

}  // namespace ripple
