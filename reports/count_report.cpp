#include "reports/count_report.hpp"

#include <fmt/compile.h>
#include <fmt/ranges.h>

#include "reports/format/escape.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/json.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

// The first row has all the gaps, and each other row those of its file.
ByFile<std::string> gap_column(const Project& project, const Ranking& ranking) {
  const Graph& graph = project.graph;
  if (graph.gaps().empty() || ranking.rows.empty()) return {};
  ByFile<std::string> column(graph.file_count());
  for (const Gap& gap : graph.gaps()) {
    for (const std::string& name : gap.files) column[graph.find_file(name).value()] = gap.reason;
  }
  column[ranking.rows.front().file] = gaps_in_one_cell(graph.gaps());
  return column;
}

std::string counts_as_json(const Project& project, const Ranking& ranking) {
  Json result = json_result("report", project, ranking.question);
  set_selection(result, project.selection.rules);
  result["total_files"] = project.graph.total_files();
  return dumped_with_rows(result, "files", ranking.rows.size(), [&](std::size_t index, Json& entry) {
    const auto [file, weighted] = ranking.rows[index];
    entry["file"] = project.graph.file_name(file);
    entry["count"] = ranking.file_counts[file];
    entry["project"] = project.selection.in_project[file] != 0;
    if (project.in_seconds()) {
      entry["seconds"] = json_amount(project, ranking.counts[file]);
      entry["estimated_seconds"] = json_amount(project, ranking.estimated[file]);
      entry["measured"] = project.measured[file] != 0;
    }

    if (project.history) entry["changes"] = project.history->changes[file];
    if (project.history) entry["weighted"] = json_amount(project, weighted);
  });
}

std::string counts_as_csv(const Project& project, const Ranking& ranking) {
  const auto number = [&](Weight weight) { return json_amount(project, weight).dump(); };
  const ByFile<std::string> gaps = gap_column(project, ranking);
  std::string text =
      fmt::format("file,count{}{}{}\n", project.in_seconds() ? ",seconds,estimated_seconds" : "",
                  project.history ? ",changes,weighted" : "", gaps.empty() ? "" : ",gaps");
  for (const auto [file, weighted] : ranking.rows) {
    text += fmt::format(FMT_COMPILE("{},{}"), csv_field(project.graph.file_name(file)),
                        ranking.file_counts[file]);
    if (project.in_seconds())
      text += fmt::format(",{},{}", number(ranking.counts[file]), number(ranking.estimated[file]));
    if (project.history) text += fmt::format(",{},{}", project.history->changes[file], number(weighted));
    if (!gaps.empty()) text += ',' + csv_field(gaps[file]);
    text += '\n';
  }
  return text;
}

std::string value_of(const Project& project, const Ranking& ranking, FileCount row) {
  const auto plain = [&](Weight weight, Weight estimated) {
    return project.in_seconds() ? amount(project, weight, estimated) : fmt::to_string(weight);
  };
  std::string each = plain(ranking.counts[row.file], project.in_seconds() ? ranking.estimated[row.file] : 0);
  if (!project.history) return each;
  return fmt::format("{} = {} x {}", plain(row.count, 0),
                     counted(project.history->changes[row.file], "change"), each);
}

}  // namespace

std::string format_counts(const Project& project, const Ranking& ranking, Format format) {
  if (format == Format::json) return counts_as_json(project, ranking);
  if (format == Format::csv) return counts_as_csv(project, ranking);
  const bool is_table = format == Format::markdown;
  std::string text =
      is_table ? fmt::format("| File | {} |\n|---|---:|\n", project.in_seconds() ? "Cost" : "Count") : "";
  for (const FileCount& row : ranking.rows) {
    const std::string_view name = project.graph.file_name(row.file);
    if (is_table) text += fmt::format("| {} | {} |\n", markdown_code(name), value_of(project, ranking, row));
    if (!is_table)
      text.append(printable(name)).append(": ").append(value_of(project, ranking, row)).push_back('\n');
  }
  text += fmt::format("\nTotal files: {}\n", project.graph.total_files());
  text += weighting_notes(project);
  return text + (is_table ? gaps_as_markdown : gap_paragraph)(project.graph.gaps());
}

std::string as_json_keeps(std::string_view name) { return Json::parse(dumped(name)); }

}  // namespace ripple
