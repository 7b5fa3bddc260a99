#include "reports/count_report.hpp"

#include <fmt/compile.h>

#include "reports/escape.hpp"
#include "reports/json.hpp"

namespace ripple {
namespace {

std::string counts_as_json(const Project& project, Question question, std::span<const FileCount> rows) {
  Json result = json_result("report", project.graph, question);
  result["count"] = name_of(project.selection.count);
  result["total_files"] = project.graph.file_count();
  Json& files = result["files"] = Json::array();
  for (const FileCount& row : rows) {
    Json& entry = files.emplace_back();
    entry["file"] = project.graph.file_name(row.file);
    entry["count"] = row.count;
    entry["project"] = project.selection.in_project[row.file] != 0;
  }
  return dumped(result);
}

}  // namespace

std::string format_counts(const Project& project, Question question, std::span<const FileCount> rows,
                          Format format) {
  if (format == Format::json) return counts_as_json(project, question, rows);
  const Graph& graph = project.graph;
  std::string text;
  if (format == Format::csv) text = "file,count\n";
  if (format == Format::markdown) text = "| File | Count |\n|---|---:|\n";
  for (const FileCount& row : rows) {
    const std::string_view name = graph.file_name(row.file);
    if (format == Format::csv) {
      text += fmt::format(FMT_COMPILE("{},{}\n"), csv_field(name), row.count);
    } else if (format == Format::markdown) {
      text += fmt::format(FMT_COMPILE("| {} | {} |\n"), markdown_code(name), row.count);
    } else {
      text += fmt::format(FMT_COMPILE("{}: {}\n"), printable(name), row.count);
    }
  }
  if (format != Format::csv) text += fmt::format("\nTotal files: {}\n", graph.file_count());
  return text;
}

}  // namespace ripple
