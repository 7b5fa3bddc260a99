// The page's data has the shape that data.d.ts describes. Scripts put it on the page only as text.
#include "reports/html/html_report.hpp"

#include "analyzer/impact/chain.hpp"
#include "analyzer/support/lists.hpp"
#include "analyzer/support/text.hpp"
#include "reports/advice_report.hpp"
#include "reports/cycle_report.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/json.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

std::int64_t signed_id(std::uint32_t id) { return id == none ? -1 : std::int64_t{id}; }

template <typename Range, typename Convert>
Json json_list(const Range& range, Convert convert) {
  Json list = Json::array();
  for (const auto& element : range) list.push_back(convert(element));
  return list;
}

Json modes_for_page(const Project& project, const Overview& overview) {
  Json modes = Json::array();
  for (const ModeSummary& mode : overview.summary.modes) {
    modes.push_back({{"name", describe(mode.question)},
                     {"meaning", meaning_of(mode.question, project.graph)},
                     {"mean", mean_amount(project, mode.counts.mean)},
                     {"median", amount(project, mode.counts.median)},
                     {"max", amount(project, mode.counts.largest)},
                     {"saving", mode.question.mode == Mode::file ? "" : percentage(mode.saving)},
                     {"histogram", overview.histograms[modes.size()]},
                     {"counts", json_list(overview.rows, [&](const FileCount& row) {
                        return json_amount(project, mode.by_file[row.file]);
                      })}});
  }
  return modes;
}

Json advice_for_page(const Project& project, const Advice& advice) {
  const auto step_for_page = [&](const AdviceStep& step) {
    return Json{{"group", step.group},
                {"place", place_of_step(project.graph, step)},
                {"edit", describe_fix(project.graph, step)},
                {"total", amount(project, step.total_after)},
                {"saved", saved_by(advice, step)}};
  };
  return {{"mode", describe(advice.question)},
          {"total", amount(project, advice.total_before)},
          {"steps", json_list(advice.steps, step_for_page)}};
}

Json cycles_for_page(const Project& project, const Overview& overview) {
  constexpr std::size_t most_cycles = 20;
  constexpr std::size_t most_members = 200;
  return json_list(at_most(overview.cycles, most_cycles), [&](const Cycle& cycle) {
    std::vector<FileId> members = project.selection.shown_among(cycle.files);
    members.resize(std::min(members.size(), most_members));
    return Json{{"size", cycle.files.size()},
                {"loop", describe_loop(project.graph, cycle.loop, printable)},
                {"files", std::vector<std::uint32_t>(members.begin(), members.end())}};
  });
}

// In file mode a step is a file, so units need no descriptions.
void add_trails(const Project& project, const Overview& overview, Json& data) {
  const Flow& flow = overview.flow;
  UnitFlags used(flow.unit_count());
  data["trails"] = json_list(overview.trails, [&](const std::vector<ChainLink>& trail) {
    std::vector<std::int64_t> flat;
    for (const ChainLink& step : trail) {
      flat.insert(flat.end(), {step.unit, signed_id(step.parent)});
      used[step.unit] = 1;
    }
    return flat;
  });
  Json& units = data["units"] = Json::array();
  if (flow.mode == Mode::file) return;
  for (const UnitId unit : flow.units()) {
    if (!used[unit]) {
      units.push_back(0);
      continue;
    }
    const NodeId node = flow.node_of[unit];
    const Step step{node, none, reason_at(project.graph, flow, node, Change::unedited), {}};
    const bool is_file = project.graph.kind(node) == Kind::file;
    units.push_back({signed_id(flow.file_of[unit]), project.graph.node(node).line,
                     is_file ? "" : printable(project.graph.title(node)),
                     printable(describe_step(project.graph, step))});
  }
}

Json data_for_page(const Project& project, const Overview& overview) {
  const Graph& graph = project.graph;
  const auto by_row = [&](auto value_of) {
    return json_list(overview.rows, [&](const FileCount& row) { return value_of(row.file); });
  };
  const std::vector<ModeSummary>& modes = overview.summary.modes;
  Json data{
      {"inSeconds", project.in_seconds()},
      {"notes", weighting_notes(project) + gap_paragraph(graph.gaps())},
      {"shownFiles", overview.summary.shown_files},
      {"chosenMode", std::ranges::find(modes, overview.question, &ModeSummary::question) - modes.begin()},
      {"bins", json_list(overview.bin_limits, [&](Weight limit) { return json_amount(project, limit); })},
      {"cycleCount", overview.cycles.size()}};
  Json& names = data["names"] = Json::array();
  for (const FileId file : graph.files()) names.push_back(printable(graph.file_name(file)));
  data["rowFiles"] = by_row([](FileId file) { return file.number(); });
  data["rowFolders"] = by_row([&](FileId file) { return overview.folders.folder_of[file]; });
  data["rowReach"] = by_row([&](FileId file) { return overview.reach[file]; });
  data["folders"] = json_list(overview.folders.folders, [&](const Folder& folder) {
    return Json{{"path", printable(folder.path)},
                {"parent", signed_id(folder.parent)},
                {"files", folder.files},
                {"mean", json_amount(project, folder.total).get<double>() / std::max(folder.files, 1U)}};
  });
  data["modes"] = modes_for_page(project, overview);
  data["cycles"] = cycles_for_page(project, overview);
  data["advice"] =
      json_list(overview.advice, [&](const Advice& advice) { return advice_for_page(project, advice); });
  add_trails(project, overview, data);
  return data;
}

}  // namespace

std::string format_html(const Project& project, const Overview& overview) {
  const auto sources = page_sources();
  std::string script;
  for (const char* name : {"common.js", "overview.js", "treemap.js", "files.js"}) script += sources.at(name);
  const std::string page =
      replaced(replaced(sources.at("page.html"), "{{style}}", sources.at("page.css")), "{{script}}", script);
  // With no `<`, nothing in the data can end its element.
  return replaced(page, "{{data}}", replaced(data_for_page(project, overview).dump(), "<", "\\u003c"));
}

}  // namespace ripple
