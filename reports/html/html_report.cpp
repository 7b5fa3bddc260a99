// The page's data has the shape that data.d.ts describes. Scripts put it on the page only as text.
#include "reports/html/html_report.hpp"

#include <fmt/format.h>

#include "analyzer/support/lists.hpp"
#include "analyzer/support/text.hpp"
#include "reports/cycle_report.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/wording.hpp"
#include "reports/html/page_data.hpp"

namespace ripple {
namespace {

// The bits are those of `Trait` in common.js.
std::uint32_t traits_of_file(const Project& project, FileId file) {
  const Graph& graph = project.graph;
  const Selection& selection = project.selection;
  const bool is_listable = !graph.is_product(file) && (selection.shown[file] || selection.counts(file));
  return (is_listable ? 1U : 0U) | (selection.in_project[file] ? 2U : 0U) |
         (selection.counts(file) ? 4U : 0U) | (graph.role(file) == FileRole::input ? 8U : 0U) |
         (graph.is_product(file) ? 16U : 0U);
}

Json files_for_page(const Project& project, const Overview& overview) {
  const Graph& graph = project.graph;
  std::string names;
  Json words = Json::array();
  for (const FileId file : graph.files()) {
    const std::string_view name = graph.file_name(file);
    const std::string word = shell_path(name);
    names.append(word == name ? word : printable(name)).push_back('\n');
    if (word != name) words.push_back({file.number(), word});
  }
  return {{"names", std::move(names)},
          {"shellWords", std::move(words)},
          {"traits", packed(graph.files(), [&](FileId file) { return traits_of_file(project, file); })},
          {"folders", packed(overview.tree.folder_of, from_one)},
          {"changes", packed(project.importance(), std::identity())}};
}

Json folders_for_page(const Overview& overview) {
  const FolderCosts& costs = overview.modes.front().folders;
  Json paths = Json::array();
  for (const Folder& folder : overview.tree.folders) paths.push_back(printable(folder.path));
  return {
      {"paths", std::move(paths)},
      {"parents", packed(overview.tree.folders, [](const Folder& each) { return from_one(each.parent); })},
      {"files", packed(costs.nested, [](const Tally& tally) { return tally.files; })},
      {"changes", packed(costs.nested, [](const Tally& tally) { return tally.changes; })}};
}

Json mode_for_page(const Project& project, const ModeOverview& mode, const PageRequest& request) {
  constexpr std::size_t most_folders = 5;
  Json worst = Json::array();
  for (const std::uint32_t folder : at_most(mode.folders.ranked, most_folders)) {
    const Tally& tally = mode.folders.direct[folder];
    worst.push_back(
        {{"folder", folder}, {"files", tally.files}, {"total", tally.total}, {"mean", tally.mean()}});
  }
  return {
      {"name", describe(mode.question)},
      {"meaning", meaning_of(mode.question, project.graph)},
      {"typical", mean_amount(project, mode.typical)},
      {"spread",
       {{"median", mode.spread.median}, {"p90", mode.spread.percentile_90}, {"max", mode.spread.largest}}},
      {"counts", packed(mode.counts, std::identity())},
      {"folderTotals", packed(mode.folders.nested, [](const Tally& tally) { return tally.total; })},
      {"worstFolders", std::move(worst)},
      {"command", command_to_list(project, request, mode.question)}};
}

Json waste_for_page(const Project& project, const Overview& overview) {
  if (!overview.waste) return nullptr;
  const Waste& waste = *overview.waste;
  const bool for_one = overview.about_headers && project.graph.traits().compiles_sources_apart;
  const double needed = for_one ? waste.needed_for_one : static_cast<double>(waste.needed);
  return {{"share", percentage(for_one ? waste.share_for_one() : waste.share())},
          {"least", for_one ? Json(percentage(waste.share())) : Json()},
          {"spent", mean_amount(project, waste.per_change(static_cast<double>(waste.compiled)))},
          {"needed", mean_amount(project, waste.per_change(needed))}};
}

Json cycles_for_page(const Project& project, const Overview& overview, const PageRequest& request) {
  constexpr std::size_t most_cycles = 20;
  constexpr std::size_t most_members = 200;
  Json largest = Json::array();
  for (const Cycle& cycle : at_most(overview.cycles, most_cycles)) {
    const std::vector<FileId> shown = project.selection.shown_among(cycle.files);
    largest.push_back({{"size", cycle.files.size()},
                       {"loop", describe_loop(project.graph, cycle.loop, printable)},
                       {"files", packed(at_most(shown, most_members), std::identity())}});
  }
  return {{"count", overview.cycles.size()},
          {"largest", std::move(largest)},
          {"command", command_for_cycles(request)}};
}

// The page has its own words for a history, since it also shows the counts of single changes.
std::string profile_note(Project project) {
  project.history.reset();
  return weighting_notes(project);
}

Json data_for_page(const Project& project, const Overview& overview, const PageRequest& request) {
  const Graph& graph = project.graph;
  Json data{{"title", printable(request.title)},
            {"graph", printable(request.graph)},
            {"totalFiles", graph.total_files()},
            {"hasHeaders", graph.has_roles()},
            {"aboutHeaders", overview.about_headers},
            {"isFlat", graph.traits().is_flat},
            {"hasSymbols", supports(graph, Mode::signature)},
            {"countsProject", project.selection.rules.count == CountScope::project},
            {"inSeconds", project.in_seconds()},
            {"commits", project.history ? project.history->commits : 0},
            {"top", request.most_files == none ? 0 : request.most_files},
            {"profileNote", profile_note(project)},
            {"gaps", gap_sentences(graph.gaps())},
            {"assumptions", Json::array()},
            {"chosenMode", overview.chosen_mode},
            {"waste", waste_for_page(project, overview)},
            {"advice", advice_for_page(project, overview, request)},
            {"nextStep", next_step_for_page(project, request)},
            {"cycles", cycles_for_page(project, overview, request)}};
  for (const std::string& clause : request.assumptions) data["assumptions"].push_back(printable(clause));
  data["folders"] = folders_for_page(overview);
  data["files"] = files_for_page(project, overview);
  for (const ModeOverview& mode : overview.modes)
    data["modes"].push_back(mode_for_page(project, mode, request));
  add_walks(graph, overview, data);
  return data;
}

}  // namespace

std::string format_html(const Project& project, const Overview& overview, const PageRequest& request) {
  const auto sources = page_sources();
  std::string script;
  for (const char* name : {"common.js", "words.js", "view.js", "table.js", "answers.js", "advice.js",
                           "treemap.js", "folders.js", "files.js", "walk.js", "detail.js", "main.js"})
    script += sources.at(name);
  const std::string page =
      replaced(replaced(sources.at("page.html"), "{{style}}", sources.at("page.css")), "{{script}}", script);
  // With no `<`, nothing in the data can end its element.
  return replaced(page, "{{data}}",
                  replaced(data_for_page(project, overview, request).dump(), "<", "\\u003c"));
}

}  // namespace ripple
