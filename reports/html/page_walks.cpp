// What the page needs to list all that one file affects: each mode's arcs, and the Flow's verdict on each
// unit. The page only searches along them, so the propagation rule stays in one place.
#include <algorithm>
#include <map>

#include "reports/format/escape.hpp"
#include "reports/format/wording.hpp"
#include "reports/html/page_data.hpp"

namespace ripple {
namespace {

bool follows_symbols(const Graph& graph, const Flow& flow) {
  return flow.mode != Mode::file && graph.symbol_count() > 0;
}

// Modes with the same units differ only by arcs that one of them leaves out.
bool share_arcs(const Graph& graph, const Flow& a, const Flow& b) {
  return follows_symbols(graph, a) == follows_symbols(graph, b) && a.node_of == b.node_of &&
         a.dependents.arc_count() == b.dependents.arc_count();
}

Json network_of(const Graph& graph, const Flow& flow) {
  std::string steps;
  for (const UnitId unit : flow.units()) {
    std::uint32_t previous = 0;
    for (const UnitId dependent : flow.dependents[unit])
      pack(steps, dependent - std::exchange(previous, dependent.number()));
  }
  Json network{{"files", packed(flow.file_of, from_one)},
               {"degrees", packed(flow.units(), [&](UnitId unit) { return flow.dependents[unit].size(); })},
               {"steps", std::move(steps)}};
  if (!follows_symbols(graph, flow)) return network;
  std::string titles;
  for (const NodeId node : flow.node_of)
    titles.append(graph.kind(node) == Kind::file ? "" : printable(graph.title(node))).push_back('\n');
  network["titles"] = std::move(titles);
  network["lines"] = packed(flow.node_of, [&](NodeId node) { return graph.tables().nodes[node].line; });
  return network;
}

// The bits are those of `Verdict` in walk.js.
std::string verdicts_of(const Flow& flow, EditScope scope) {
  return packed(flow.units(), [&](UnitId unit) {
    const Change change = flow.change_to(unit, flow.file_of[unit], scope);
    return (change != Change::unedited ? 1U : 0U) | (flow.passes(unit, change) ? 2U : 0U) |
           (flow.passes(unit, Change::unedited) ? 4U : 0U);
  });
}

void add_reasons(const Graph& graph, const Flow& flow, Json& walk) {
  std::map<std::string, std::size_t> numbers;
  Json reasons = Json::array();
  walk["reasonOf"] = packed(flow.units(), [&](UnitId unit) {
    const NodeId node = flow.node_of[unit];
    const Step step{node, none, reason_at(graph, flow, node, Change::unedited), {}};
    const auto [entry, is_new] = numbers.try_emplace(
        flow.passes(unit, Change::unedited) ? describe_step(graph, step) : "", numbers.size());
    if (is_new) reasons.push_back(printable(entry->first));
    return entry->second;
  });
  walk["reasons"] = std::move(reasons);
}

}  // namespace

void add_walks(const Graph& graph, const Overview& overview, Json& data) {
  std::vector<const Flow*> written;
  Json networks = Json::array();
  for (std::size_t index = 0; index < overview.modes.size(); ++index) {
    const ModeOverview& mode = overview.modes[index];
    if (!mode.flow) continue;
    const Flow& flow = *mode.flow;
    const auto network =
        std::ranges::find_if(written, [&](const Flow* other) { return share_arcs(graph, flow, *other); }) -
        written.begin();
    if (network == std::ssize(written)) {
      written.push_back(&flow);
      networks.push_back(network_of(graph, flow));
    }
    Json walk{{"network", network}, {"verdicts", verdicts_of(flow, mode.question.edit)}};
    if (flow.mode == Mode::signature) add_reasons(graph, flow, walk);
    data["modes"][index]["walk"] = std::move(walk);
  }
  data["networks"] = std::move(networks);
}

}  // namespace ripple
