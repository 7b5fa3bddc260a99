// Each line is: start ms, end ms, time stamp, output, hash of the command. Every run appends its lines.
#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>

#include "analyzer/loaders/profiles/timings.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {

std::vector<Timing> parse_ninja_log(std::string_view text, const std::string& source) {
  struct Run {
    Weight start;
    Weight end;
    std::string_view output;
    std::string_view command;
  };
  std::vector<Run> runs;
  std::unordered_map<std::string_view, std::size_t> latest;
  const std::vector<std::string_view> lines = split(text, "\n");
  for (std::uint32_t index = 0; index < lines.size(); ++index) {
    if (trimmed(lines[index]).empty() || lines[index].starts_with('#')) continue;
    const std::vector<std::string_view> fields = split(trimmed(lines[index]), "\t");
    const auto start = parse_number<std::uint32_t>(fields[0]);
    const auto end = fields.size() == 5 ? parse_number<std::uint32_t>(fields[1]) : std::nullopt;
    if (!start || !end || *end < *start) {
      if (index + 1 == lines.size()) break;  // Ninja was stopped while it wrote.
      throw Error("this line is not five fields with tabs between them",
                  "Give the .ninja_log as ninja wrote it.", {source, index + 1});
    }
    latest[fields[3]] = runs.size();
    runs.push_back({*start, *end, fields[3], fields[4]});
  }

  constexpr Weight microseconds_per_millisecond = 1000;
  std::vector<Timing> timings;
  std::unordered_set<std::string> counted;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    const Run& run = runs[index];
    if (latest[run.output] != index ||
        !counted.insert(fmt::format("{} {} {}", run.start, run.end, run.command)).second)
      continue;
    timings.push_back({std::string(run.output), (run.end - run.start) * microseconds_per_millisecond});
  }
  return timings;
}

}  // namespace ripple
