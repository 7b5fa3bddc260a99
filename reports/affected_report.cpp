#include "reports/affected_report.hpp"

#include <fmt/format.h>

#include "analyzer/model/suggestions.hpp"
#include "reports/format/escape.hpp"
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

std::string affected_as_json(const Project& project, const AffectedListing& listing,
                             const ChainFinder& chains) {
  const Graph& graph = project.graph;
  Json result = json_result("affected", project, listing.question);
  result["changed"] = json_files(graph, listing.changes.files);
  result["not_in_graph"] = listing.changes.not_in_graph;
  result["everything"] = nullptr;
  if (const auto& everything = listing.changes.everything) {
    result["everything"] = {
        {"file", everything->file},
        {"reason", everything->reason == Everything::configuration ? "invalidate_all" : "deleted"}};
  }
  if (project.in_seconds())
    result.update({{"seconds", json_amount(project, listing.cost.amount)},
                   {"estimated_seconds", json_amount(project, listing.cost.estimated)}});
  return dumped_with_rows(result, "affected", listing.listed.size(), [&](std::size_t index, Json& entry) {
    const FileId file = listing.listed[index];
    entry["file"] = graph.file_name(file);
    entry["cause"] = json_cause(graph, chains, file);
    if (project.in_seconds())
      entry.update({{"seconds", json_amount(project, project.selection.weights[file])},
                    {"measured", project.measured[file] != 0}});
  });
}

}  // namespace

std::vector<std::string> notes_on(const Project& project, const AffectedListing& listing) {
  const Graph& graph = project.graph;
  const ChangeSet& changes = listing.changes;
  std::vector<std::string> notes;
  for (const std::string& name : changes.not_in_graph)
    notes.push_back(fmt::format("{} changed, but is not in the graph", name));
  const std::vector<std::optional<FileId>> twins = files_in_other_case(graph, changes.not_in_graph);
  for (std::size_t index = 0; index < twins.size(); ++index) {
    if (twins[index])
      notes[index] += fmt::format("; {} differs only in case", graph.file_name(*twins[index]));
  }
  if (changes.lacks_a_source)
    notes.emplace_back("if a source file is new, make the graph again to list it and what it affects");
  if (const auto& everything = changes.everything) {
    notes.push_back(everything->file + (everything->reason == Everything::configuration
                                            ? " matches invalidate_all, so everything is affected"
                                            : " was deleted and the graph cannot say what used it, so "
                                              "everything is listed; --base OLD would narrow that"));
  }
  if (project.in_seconds())
    notes.push_back("analyzing the affected files again takes " +
                    amount(project, listing.cost.amount, listing.cost.estimated));
  return notes;
}

std::string format_affected(const Project& project, const AffectedListing& listing, const ChainFinder& chains,
                            Format format, bool nul_separated) {
  if (format == Format::json) return affected_as_json(project, listing, chains);
  std::string text;
  for (const FileId file : listing.listed) {
    const std::string_view name = project.graph.file_name(file);
    text.append(nul_separated ? std::string(name) : printable(name)).push_back(nul_separated ? '\0' : '\n');
  }
  return text;
}

}  // namespace ripple
