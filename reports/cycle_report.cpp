#include "reports/cycle_report.hpp"

#include <fmt/format.h>

#include "analyzer/support/lists.hpp"
#include "reports/format/escape.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/json.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

std::string cycles_as_json(const Project& project, Question question, std::span<const Cycle> cycles) {
  Json result = json_result("cycles", project.graph, question);
  Json& list = result["cycles"] = Json::array();
  for (const Cycle& cycle : cycles) {
    list.push_back({{"size", cycle.files.size()},
                    {"files", json_files(project.graph, project.selection.shown_among(cycle.files))},
                    {"loop", json_files(project.graph, cycle.loop)}});
  }
  return dumped(result);
}

}  // namespace

std::string describe_loop(const Graph& graph, std::span<const FileId> loop, Quote quote) {
  constexpr std::size_t longest_shown = 8;
  std::string text;
  for (const FileId file : at_most(loop, longest_shown)) {
    text += quote(graph.file_name(file)) + " -> ";
  }
  if (loop.size() > longest_shown) text += fmt::format("({} more) -> ", grouped(loop.size() - longest_shown));
  return text + quote(graph.file_name(loop.front()));
}

std::string format_cycles(const Project& project, Question question, std::span<const Cycle> cycles,
                          Style style) {
  if (style.format == Format::json) return cycles_as_json(project, question, cycles);
  if (cycles.empty()) return "No cycles.\n" + gap_paragraph(project.graph.gaps());
  std::string text;
  std::size_t number = 0;
  for (const Cycle& cycle : cycles) {
    const std::vector<FileId> shown = project.selection.shown_among(cycle.files);
    const std::size_t hidden = cycle.files.size() - shown.size();
    if (number > 0) text += '\n';
    text += style.strong(fmt::format("Cycle {}: {}", ++number, counted(cycle.files.size(), "file")));
    text += hidden == 0
                ? "\n"
                : fmt::format(", {} of them outside the project (--all lists those)\n", grouped(hidden));
    text += style.faint("One loop: " + describe_loop(project.graph, cycle.loop, printable)) + '\n';
    for (const FileId file : shown) text += fmt::format("  {}\n", printable(project.graph.file_name(file)));
  }
  return text + gap_paragraph(project.graph.gaps());
}

}  // namespace ripple
