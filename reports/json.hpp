// The parts that all JSON results share. docs/json.md describes them.
#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>

#include "analyzer/chain.hpp"
#include "analyzer/project.hpp"

namespace ripple {

using Json = nlohmann::ordered_json;

/// An object with the result's `schema`, such as "ripple.report/1".
[[nodiscard]] Json json_result(std::string_view name);
/// The same, with `mode`, `edit`, and how the graph was read.
[[nodiscard]] Json json_result(std::string_view name, const Graph& graph, Question question);

[[nodiscard]] Json json_node(const Graph& graph, NodeId node);
/// A node with `edit` and `reason`, where they apply.
[[nodiscard]] Json json_step(const Graph& graph, const Step& step);
[[nodiscard]] Json json_files(const Graph& graph, std::span<const FileId> files);

/// Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string dumped(const Json& json);

}  // namespace ripple
