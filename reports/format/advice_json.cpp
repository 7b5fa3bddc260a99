#include "reports/format/advice_json.hpp"
#include "reports/format/wording.hpp"

namespace ripple {

Json json_advice(const Project& project, const Advice& advice) {
  const Graph& graph = project.graph;
  Json steps = Json::array();
  for (const AdviceStep& step : advice.steps) {
    Json entry;
    if (step.fix.from == step.fix.to) {
      entry = json_node(graph, step.fix.to);
      entry["add"] = std::string(": ").append(graph.node(step.fix.to).inferred);
    } else {
      entry = {{"from", graph.file_name(step.fix.to)},
               {"to", graph.file_name(step.fix.from)},
               {"group", step.group}};
    }
    entry["total_after"] = json_amount(project, step.total_after);
    for (const Arc call : step.calls) {
      entry["calls"].push_back({{"from", unit_name(graph, Mode::function, call.to)},
                                {"to", unit_name(graph, Mode::function, call.from)},
                                {"line", graph.line_of_use(call.to, call.from)}});
    }
    steps.push_back(std::move(entry));
  }
  return {{"total_before", json_amount(project, advice.total_before)}, {"steps", std::move(steps)}};
}

}  // namespace ripple
