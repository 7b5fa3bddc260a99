// Each line is: start ms, end ms, time stamp, output, hash of the command. Every run appends its lines.
#include <fmt/format.h>

#include "analyzer/loaders/profiles/timings.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/string_table.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {

std::vector<Timing> parse_ninja_log(std::string_view text, const std::string& source) {
  struct Run {
    Weight start;
    Weight end;
    TextId output;
    std::string_view command;
  };
  std::vector<Run> runs;
  Interner outputs;
  std::vector<std::size_t> latest;  // By output.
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
    const TextId output = outputs.intern(fields[3]);
    latest.resize(outputs.size());
    latest[output] = runs.size();
    runs.push_back({*start, *end, output, fields[4]});
  }

  constexpr Weight microseconds_per_millisecond = 1000;
  std::vector<Timing> timings;
  Interner counted;  // A command with several outputs has a line for each.
  for (std::size_t index = 0; index < runs.size(); ++index) {
    const Run& run = runs[index];
    if (latest[run.output] != index ||
        counted.intern(fmt::format("{} {} {}", run.start, run.end, run.command)) < timings.size())
      continue;
    timings.push_back(
        {std::string(outputs[run.output]), (run.end - run.start) * microseconds_per_millisecond});
  }
  return timings;
}

}  // namespace ripple
