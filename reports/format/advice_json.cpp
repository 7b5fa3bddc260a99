#include "reports/format/advice_json.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

Json json_cut(const Graph& graph, const DependencyToCut& cut, std::size_t group) {
  Json entry{
      {"from", graph.file_name(cut.dependent)}, {"to", graph.file_name(cut.dependency)}, {"group", group}};
  for (const Use call : cut.uses) {
    entry["calls"].push_back({{"from", unit_name(graph, Mode::function, call.to)},
                              {"to", unit_name(graph, Mode::function, call.from)},
                              {"line", graph.line_of_use(call.to, call.from)}});
  }
  return entry;
}

Json json_declaration(const Graph& graph, NodeId function) {
  Json entry = json_node(graph, function);
  entry["type"] = graph.node(function).inferred;
  entry["add"] = return_declaration(graph, function).value_or(std::string(graph.node(function).inferred));
  return entry;
}

}  // namespace

Json json_advice(const Project& project, const Advice& advice) {
  const Graph& graph = project.graph;
  Json steps = Json::array();
  for (const AdviceStep& step : advice.steps) {
    const auto* const cut = std::get_if<DependencyToCut>(&step.edit);
    Json entry = cut != nullptr ? json_cut(graph, *cut, step.group)
                                : json_declaration(graph, std::get<ReturnTypeToDeclare>(step.edit).function);
    entry["total_after"] = json_amount(project, step.total_after);
    steps.push_back(std::move(entry));
  }
  return {{"total_before", json_amount(project, advice.total_before)}, {"steps", std::move(steps)}};
}

}  // namespace ripple
