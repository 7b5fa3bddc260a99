#include "reports/folder_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analyzer/model/root.hpp"
#include "analyzer/support/lists.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/json.hpp"
#include "reports/format/table.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

struct FolderRow {
  std::string_view path;
  Tally tally;
  double share;
};

std::vector<FolderRow> folder_rows(const FolderTree& tree, const FolderCosts& costs, std::size_t most) {
  std::vector<FolderRow> rows;
  for (const std::uint32_t folder : at_most(costs.ranked, most)) {
    const Tally& tally = costs.direct[folder];
    rows.push_back(
        {folder == 0 ? "./" : tree.folders[folder].path, tally,
         static_cast<double>(tally.total) / static_cast<double>(std::max<Weight>(costs.total(), 1))});
  }
  std::ranges::reverse(rows);
  return rows;
}

// The fields of JSON, and the columns of CSV.
Json folder_fields(const Project& project, const FolderRow& row) {
  Json fields{{"folder", row.path}, {"files", row.tally.files}};
  if (project.history) fields["changes"] = row.tally.changes;
  fields["total"] = json_amount(project, row.tally.total);
  fields["share"] = row.share;
  fields["mean"] = row.tally.mean() / static_cast<double>(project.unit());
  fields["max"] = json_amount(project, row.tally.worst.count);
  fields["worst_file"] = row.tally.files == 0 ? "" : project.graph.file_name(row.tally.worst.file);
  return fields;
}

std::string folders_as_csv(const Project& project, const std::vector<FolderRow>& rows) {
  const std::string gaps = gaps_in_one_cell(project.graph.gaps());
  const Json columns = folder_fields(project, {});
  std::vector<std::string> cells;
  for (const auto& column : columns.items()) cells.push_back(column.key());
  std::string text = fmt::format("{}{}\n", fmt::join(cells, ","), gaps.empty() ? "" : ",gaps");
  for (const FolderRow& row : rows) {
    cells.clear();
    for (const Json& value : folder_fields(project, row))
      cells.push_back(value.is_string() ? csv_field(value.get<std::string>()) : value.dump());
    if (!gaps.empty()) cells.push_back(&row == rows.data() ? csv_field(gaps) : "");
    text += fmt::format("{}\n", fmt::join(cells, ","));
  }
  return text;
}

Rows folder_cells(const Project& project, const std::vector<FolderRow>& rows, Quote quote) {
  Rows cells{{"folder", "files", "changes", "total", "share", "mean", "max", "worst file"}};
  for (const auto& [path, tally, share] : rows) {
    cells.push_back({quote(path), grouped(tally.files), grouped(tally.changes), amount(project, tally.total),
                     percentage(share), mean_amount(project, tally.mean()),
                     amount(project, tally.worst.count),
                     quote(base_name(project.graph.file_name(tally.worst.file)))});
  }
  for (std::vector<std::string>& row : cells) {
    if (!project.history) row.erase(row.begin() + 2);
  }
  return cells;
}

std::string folders_as_table(const Project& project, const std::vector<FolderRow>& rows, bool is_markdown) {
  const Rows cells = folder_cells(project, rows, is_markdown ? markdown_code : printable);
  const std::size_t numbers = cells.front().size() - 2;
  if (!is_markdown)
    return fmt::format("{}\n", fmt::join(aligned(cells, '<' + std::string(numbers, '>') + '<'), "\n"));
  std::string text;
  for (const std::vector<std::string>& row : cells) {
    text += fmt::format("| {} |\n", fmt::join(row, " | "));
    if (&row == cells.data())
      text += fmt::format("|---|{}|---|\n", fmt::join(std::vector<std::string>(numbers, "---:"), "|"));
  }
  return text;
}

}  // namespace

std::string format_folders(const Project& project, Question question, const FolderTree& tree,
                           const FolderCosts& costs, std::size_t most, Format format) {
  const std::vector<FolderRow> rows = folder_rows(tree, costs, most);
  if (format == Format::csv) return folders_as_csv(project, rows);
  if (format == Format::json) {
    Json result = json_result("folders", project, question);
    set_selection(result, project.selection.rules);
    result["total_folders"] = costs.ranked.size();
    result["total"] = json_amount(project, costs.total());
    return dumped_with_rows(result, "folders", rows.size(), [&](std::size_t index, Json& entry) {
      entry = folder_fields(project, rows[index]);
    });
  }
  const bool is_markdown = format == Format::markdown;
  return folders_as_table(project, rows, is_markdown) +
         fmt::format("\nIn {} mode, the counts in {} add up to {}. A row leaves out its subfolders.\n",
                     describe(question), counted(costs.ranked.size(), "folder"),
                     amount(project, costs.total())) +
         weighting_notes(project) + (is_markdown ? gaps_as_markdown : gap_paragraph)(project.graph.gaps());
}

}  // namespace ripple
