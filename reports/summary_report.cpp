#include "reports/summary_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "reports/format/escape.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/json.hpp"
#include "reports/format/table.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

std::uint64_t project_size(const Project& project) {
  return static_cast<std::uint64_t>(std::ranges::count(project.selection.in_project, 1));
}

std::string summary_as_json(const Project& project, const Summary& summary) {
  Json result = json_result("summary", project, summary.ranked_by);
  result["total_files"] = project.graph.total_files();
  result["project_files"] = project_size(project);
  result["symbols"] = project.graph.symbol_count();
  result["dependencies"] = project.graph.dependents().arc_count();
  for (const ModeSummary& mode : summary.modes) {
    result["modes"].push_back({{"mode", name_of(mode.question.mode)},
                               {"edit", name_of(mode.question.edit)},
                               {"total", json_amount(project, mode.counts.total)},
                               {"mean", mode.counts.mean / static_cast<double>(project.unit())},
                               {"median", json_amount(project, mode.counts.median)},
                               {"p90", json_amount(project, mode.counts.percentile_90)},
                               {"max", json_amount(project, mode.counts.largest)},
                               {"saving", mode.saving}});
  }
  if (const auto& waste = summary.waste)
    result["waste"] = {
        {"changes", waste->changes},
        {"compiled", json_amount(project, waste->compiled)},
        {"needed", json_amount(project, waste->needed)},
        {"share", waste->share()},
        {"needed_for_one_declaration", waste->needed_for_one / static_cast<double>(project.unit())},
        {"share_for_one_declaration", waste->share_for_one()}};
  result["cycles"] =
      project.graph.traits().is_flat && summary.cycle_count == 0 ? Json() : Json(summary.cycle_count);
  result["largest_cycle"] = nullptr;
  if (const auto& cycle = summary.largest_cycle) {
    result["largest_cycle"] = {{"size", cycle->files},
                               {"listed_files", cycle->shown_files},
                               {"count", json_amount(project, cycle->count)}};
  }
  Json& worst = result["worst_files"] = Json::array();
  for (const FileCount& row : summary.worst_files) {
    worst.push_back(
        {{"file", project.graph.file_name(row.file)}, {"count", json_amount(project, row.count)}});
  }
  return dumped(result);
}

std::string mode_table(const Project& project, const Summary& summary, Style style) {
  Rows rows{{"mode", "mean", "median", "p90", "max", "saves"}};
  for (const ModeSummary& mode : summary.modes) {
    rows.push_back({describe(mode.question), mean_amount(project, mode.counts.mean),
                    amount(project, mode.counts.median), amount(project, mode.counts.percentile_90),
                    amount(project, mode.counts.largest),
                    mode.question.mode == Mode::file ? "" : percentage(mode.saving),
                    std::string(meaning_of(mode.question, project.graph))});
  }
  std::vector<std::string> lines = aligned(rows, "<>>>>><");
  lines.front() = style.faint(lines.front());
  return fmt::format("{}\n", fmt::join(lines, "\n"));
}

std::string waste_paragraph(const Project& project, const Waste& waste, Style style) {
  const auto mean = [&](auto total) {
    return mean_amount(project, static_cast<double>(total) / static_cast<double>(waste.changes));
  };
  return fmt::format(
      "{}\nA change to one of its declarations needs {}, so {} is waste. Whatever changes, at least {} "
      "is.\n\n",
      style.strong(fmt::format("A change to a header compiles {} {}again, on average.", mean(waste.compiled),
                               project.in_seconds() ? "" : "sources ")),
      mean(waste.needed_for_one), percentage(waste.share_for_one()), percentage(waste.share()));
}

std::string cycle_paragraph(const Project& project, const Summary& summary, Style style) {
  if (!summary.largest_cycle && project.graph.traits().is_flat)
    return "A build folder cannot show cycles of includes; `ripple extract includes` can.\n";
  if (!summary.largest_cycle) return "No files form a cycle.\n";
  const LargestCycle& cycle = *summary.largest_cycle;
  if (!cycle.dominates) {
    return fmt::format("{}, the largest of {}. `ripple cycles` lists them.\n",
                       counted(summary.cycle_count, "cycle"), counted(cycle.files, "file"));
  }
  return fmt::format(
      "{} {} of these {} are\nin a cycle of {}, so in file mode a change to any of them affects {}.\n",
      style.strong("Most files share one count because they form one cycle:"), grouped(cycle.shown_files),
      grouped(summary.shown_files), counted(cycle.files, "file"), amount(project, cycle.count));
}

}  // namespace

std::string format_summary(const Project& project, const Summary& summary, Style style) {
  if (style.format == Format::json) return summary_as_json(project, summary);
  const Graph& graph = project.graph;
  std::string text =
      summary.waste && summary.waste->changes > 0 ? waste_paragraph(project, *summary.waste, style) : "";
  text += fmt::format("{}, {} in the project; ", counted(graph.total_files(), "file"),
                      grouped(project_size(project)));
  std::size_t dependencies = graph.dependents().arc_count();
  if (graph.has_named_symbols()) {
    text += counted(graph.symbol_count(), "symbol") + "; ";
  } else if (graph.symbol_count() > 0) {
    dependencies = Flow(graph, Mode::file).dependents.arc_count();
  }
  text += counted(dependencies, "dependency") + '\n';
  const Metadata& metadata = graph.metadata();
  const std::string arrows =
      metadata.edges.empty() ? "" : fmt::format(" DOT, where a -> b says that a {} b", metadata.edges);
  text +=
      style.faint(metadata.extracted_with.empty() ? fmt::format("Read as {}{}.", metadata.format, arrows)
                                                  : fmt::format("Made by `ripple extract {}`.",
                                                                printable(metadata.extracted_with.front()))) +
      "\n\n";

  const bool only_project = summary.shown_files == project_size(project);
  text += style.strong(fmt::format("{} again {} one {}file{}",
                                   project.in_seconds() ? "Time to analyze"
                                   : summary.waste      ? "The file, and the sources compiled"
                                                        : "Files analyzed",
                                   project.history ? "over all recent changes to" : "when",
                                   only_project ? "project " : "", project.history ? "" : " changes"));
  text += '\n' + mode_table(project, summary, style);
  if (!supports(graph, Mode::signature)) text += "  Function and signature mode need a graph of symbols.\n";
  text += weighting_notes(project) + gap_paragraph(graph.gaps()) + '\n' +
          cycle_paragraph(project, summary, style);

  Rows rows;
  for (const FileCount& row : summary.worst_files)
    rows.push_back({amount(project, row.count), printable(graph.file_name(row.file))});
  return text + section(style.strong(fmt::format("Worst files in {} mode", describe(summary.ranked_by))),
                        rows, "><");
}

}  // namespace ripple
