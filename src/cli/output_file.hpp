// Every file that a command writes goes through here, so that no result replaces an input.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "analyzer/model/gap.hpp"
#include "src/cli/command.hpp"

namespace ripple {

/// `-o`, for a command that writes a graph.
[[nodiscard]] Option graph_output_option(Text& target);

/// `-o`, for a command that prints its result unless told otherwise.
[[nodiscard]] Option result_output_option(Text& target);

/// From now on, notes each file that this run reads.
void watch_inputs();

/// Throws if `path` is a file that this run has read, or that is a source, a build file or a build's record.
void require_replaceable(const std::string& path);

/// Replaces the file at `path` in one step, if `require_replaceable` allows. `-` is standard output. `gaps`
/// are those that the content shows.
void write_output(const std::string& path, std::string_view content, std::span<const Gap> gaps = {});

}  // namespace ripple
