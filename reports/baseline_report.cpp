#include "reports/baseline_report.hpp"

#include <fmt/format.h>

#include "analyzer/impact/text.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/json.hpp"

namespace ripple {
namespace {

// A cycle is called after its first file, since a number would change with every other cycle.
ByFile<std::vector<std::string>> cycle_names(const Graph& graph, const std::vector<Cycle>& cycles) {
  ByFile<std::vector<std::string>> names(graph.file_count());
  for (const Cycle& cycle : cycles) {
    const std::size_t namesakes = names[cycle.files.front()].size();
    const std::string name = fmt::format("{}{}", graph.file_name(cycle.files.front()),
                                         namesakes == 0 ? "" : fmt::format(" ({})", namesakes + 1));
    for (const FileId file : cycle.files) names[file].push_back(name);
  }
  return names;
}

}  // namespace

std::string format_baseline(const Project& project, const Ranking& ranking, std::size_t other_files,
                            const std::optional<std::vector<Cycle>>& cycles, Format format) {
  const Graph& graph = project.graph;
  std::vector<FileCount> rows = ranking.rows;
  std::ranges::sort(rows, {}, &FileCount::file);
  if (format == Format::text) {
    std::string text;
    for (const FileCount& row : rows)
      text += fmt::format("{}: {}\n\n", printable(graph.file_name(row.file)), row.count);
    return text + fmt::format("Other files: {}\n", other_files) + gap_paragraph(graph.gaps());
  }

  Json result = json_result("baseline", project, ranking.question);
  result.erase("measured_files");
  set_selection(result, project.selection.rules);
  result["other_files"] = other_files;
  result["records_cycles"] = cycles.has_value();
  const ByFile<std::vector<std::string>> names = cycle_names(graph, cycles.value_or(std::vector<Cycle>()));
  const ByFile<Weight> text = graph.tables().sizes.empty()
                                  ? ByFile<Weight>()
                                  : Reading(graph, project.kernel).text_behind(sizes_of(graph));
  const auto fill = [&](std::size_t index, Json& entry) {
    const FileId file = rows[index].file;
    entry = {{"file", graph.file_name(file)}, {"count", ranking.file_counts[file]}};
    if (project.in_seconds()) entry["seconds"] = json_amount(project, ranking.counts[file]);
    if (!text.empty() && graph.role(file) == FileRole::counted)
      entry["text_kb"] = text[file] / bytes_in_kilobyte + 1;
    if (!names[file].empty()) entry["cycles"] = names[file];
  };
  return dumped_with_rows(result, "files", rows.size(), fill, true);
}

std::string format_saved_counts(const SavedCounts& saved, Question question, const SelectionRules& rules) {
  Json result = json_result(saved.lists_all_rows ? "baseline" : "report");
  set_gaps(result, saved.gaps);
  result.update({{"mode", name_of(question.mode)}, {"edit", name_of(question.edit)}, {"unit", "files"}});
  set_selection(result, rules);
  result[saved.lists_all_rows ? "other_files" : "total_files"] = saved.total_files;
  auto row = saved.counts.begin();
  return dumped_with_rows(result, "files", saved.counts.size(), [&](std::size_t /*index*/, Json& entry) {
    entry["file"] = row->first;
    entry["count"] = row++->second;
  });
}

}  // namespace ripple
