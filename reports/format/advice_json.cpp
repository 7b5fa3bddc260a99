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

Json json_removal(const Graph& graph, const IncludeToRemove& removal) {
  Json entry{{"from", graph.file_name(removal.includer)},
             {"to", graph.file_name(removal.header)},
             {"line", removal.line},
             {"add", Json::array()}};
  for (const Replacement& made : removal.replacements) {
    entry["add"].push_back({{"file", graph.file_name(made.file)},
                            made.header != none ? Json{"include", graph.file_name(made.header)}
                                                : Json{"declare", graph.title(made.type_name)}});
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
    Json entry;
    if (const auto* cut = std::get_if<DependencyToCut>(&step.edit)) entry = json_cut(graph, *cut, step.group);
    if (const auto* removal = std::get_if<IncludeToRemove>(&step.edit)) entry = json_removal(graph, *removal);
    if (const auto* declared = std::get_if<ReturnTypeToDeclare>(&step.edit))
      entry = json_declaration(graph, declared->function);
    entry["saving"] = json_amount(project, advice.saving_of(step));
    entry["total_after"] = json_amount(project, step.total_after);
    steps.push_back(std::move(entry));
  }
  Json result{{"total_before", json_amount(project, advice.total_before)}, {"steps", std::move(steps)}};
  for (const HeaderToSplit& split : advice.splits) {
    Json& entry = result["splits"].emplace_back(Json{{"file", graph.file_name(split.header)},
                                                     {"saving", json_amount(project, split.saving)},
                                                     {"cost_before", json_amount(project, split.cost_before)},
                                                     {"cost_after", json_amount(project, split.cost_after)},
                                                     {"includers", json_files(graph, split.includers)}});
    for (const NodeId node : split.moved) entry["move"].push_back(json_node(graph, node));
  }
  return result;
}

}  // namespace ripple
