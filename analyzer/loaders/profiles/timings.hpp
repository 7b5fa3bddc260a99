// The times in one record of a build, before they are matched to source files.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/support/text.hpp"
#include "analyzer/support/weight.hpp"

namespace ripple {

struct Timing {
  std::string path;
  Weight microseconds;
};

[[nodiscard]] inline bool is_ninja_log(std::string_view text) {
  return trimmed(text).starts_with("# ninja log v");
}

/// The latest run of each command, under its first output.
[[nodiscard]] std::vector<Timing> parse_ninja_log(std::string_view text, const std::string& source);

struct CompileTimes {
  /// From clang: the whole compile. Its path is empty if the trace does not name the source.
  std::optional<Timing> compile;
  /// From tsc: the time to read, bind, check and emit each file.
  std::vector<Timing> files;
  /// From clang: the time to parse each header, with all that it includes.
  std::vector<Timing> headers;
};

/// Both are empty if this JSON is not a trace from either.
[[nodiscard]] CompileTimes parse_time_trace(std::string_view text, const std::string& source);

}  // namespace ripple
