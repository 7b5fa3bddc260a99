#pragma once

#include <string>
#include <string_view>

#include "analyzer/model/gap.hpp"
#include "src/cli/command.hpp"

namespace ripple {

/// `-o`, for a command that writes a graph.
[[nodiscard]] Option graph_output_option(Text& target);

/// `-o`, for a command that prints its result unless told otherwise.
[[nodiscard]] Option result_output_option(Text& target);

/// Replaces the file at `path` in one step, so that a failure leaves the old one. `-` is standard output.
/// `gaps` are those that the content shows.
void write_output(const std::string& path, std::string_view content, std::span<const Gap> gaps = {});

}  // namespace ripple
