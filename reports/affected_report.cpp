#include "reports/affected_report.hpp"

#include <fmt/format.h>

#include "analyzer/model/suggestions.hpp"
#include "reports/format/escape.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/json.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

Json json_cause(const Graph& graph, const ChainFinder& chains, FileId file) {
  if (!chains.affects(file)) return nullptr;
  const std::vector<Step> steps = chains.cause_of(file);
  Json cause = json_step(graph, steps.back());
  if (steps.size() > 1) cause["uses"] = json_step(graph, steps.front());
  return cause;
}

std::string affected_as_json(const Project& project, const Affected& affected) {
  const Graph& graph = project.graph;
  Json result = json_result("affected", project, affected.question);
  result["changed"] = affected.changes.files;
  result["not_in_graph"] = affected.changes.not_in_graph;
  result["everything"] = nullptr;
  if (const auto& everything = affected.changes.everything) {
    result["everything"] = {
        {"file", everything->file},
        {"reason", everything->reason == Everything::configuration ? "invalidate_all" : "deleted"}};
  }
  if (project.in_seconds())
    result.update({{"seconds", json_amount(project, affected.cost.amount)},
                   {"estimated_seconds", json_amount(project, affected.cost.estimated)}});
  return dumped_with_rows(result, "affected", affected.listed.size(), [&](std::size_t index, Json& entry) {
    const FileId file = affected.listed[index];
    entry["file"] = graph.file_name(file);
    const std::uint32_t gap = affected.gap_behind(file);
    entry["cause"] = json_cause(graph, gap == none ? affected.known : affected.unknown.chains(), file);
    entry.erase("gap");
    if (gap != none) entry["gap"] = gap;
    if (project.in_seconds())
      entry.update({{"seconds", json_amount(project, project.selection.weights[file])},
                    {"measured", project.measured[file] != 0}});
  });
}

}  // namespace

std::vector<std::string> notes_on(const Project& project, const Affected& affected) {
  const Graph& graph = project.graph;
  const ChangeSet& changes = affected.changes;
  std::vector<std::string> notes;
  const std::vector<std::optional<FileId>> twins = files_in_other_case(graph, changes.not_in_graph);
  for (std::size_t index = 0; index < twins.size(); ++index) {
    const std::string& name = changes.not_in_graph[index];
    if (!twins[index] && graph.find_file(name)) continue;  // It has a gap of its own.
    notes.push_back(fmt::format("{} changed, but is not in the graph", name));
    if (twins[index])
      notes.back() += fmt::format("; {} differs only in case", graph.file_name(*twins[index]));
  }
  Flags adds_files(graph.gaps().size());
  for (const FileId file : affected.listed) {
    if (affected.gap_behind(file) != none) adds_files[affected.gap_behind(file)] = 1;
  }
  // The files that were named have usually been edited since the graph was made, which is no news.
  for (std::size_t index = 0; index < adds_files.size(); ++index) {
    const Gap& gap = graph.gaps()[index];
    if (adds_files[index] || !gap.widens() || project.known_only) notes.push_back(describe_gap(gap));
  }
  if (const auto& everything = changes.everything) {
    notes.push_back(everything->file + (everything->reason == Everything::configuration
                                            ? " matches invalidate_all, so everything is affected"
                                            : " was deleted and the graph cannot say what used it, so "
                                              "everything is listed; --base OLD would narrow that"));
  }
  if (project.in_seconds())
    notes.push_back("analyzing the affected files again takes " +
                    amount(project, affected.cost.amount, affected.cost.estimated));
  return notes;
}

std::string format_affected(const Project& project, const Affected& affected, Format format,
                            bool nul_separated) {
  if (format == Format::json) return affected_as_json(project, affected);
  std::string text;
  for (const FileId file : affected.listed) text += as_line(project.graph.file_name(file), nul_separated);
  return text;
}

}  // namespace ripple
