#include "reports/check/check_json.hpp"

#include "reports/check/findings.hpp"
#include "reports/format/json.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

Json json_changes(const Project& project, const std::vector<CountChange>& changes) {
  Json rows = Json::array();
  for (const CountChange& change : changes) {
    rows.push_back({{"file", project.graph.file_name(change.file)},
                    {"before", json_amount(project, change.before)},
                    {"after", json_amount(project, change.after)}});
  }
  return rows;
}

Json json_cause(const Project& project, Mode mode, const Cause& cause) {
  const Graph& graph = project.graph;
  Json entry;
  entry[cause.dependency == none ? "symbol" : "from"] = unit_name(graph, mode, cause.node);
  if (cause.dependency != none) entry["to"] = unit_name(graph, mode, cause.dependency);
  entry["added"] = json_amount(project, cause.added);
  entry["location"] = json_node(graph, cause.node);
  if (const std::uint32_t line = graph.line_of_use(cause.node, cause.dependency); line != 0)
    entry["location"]["line"] = line;
  for (const NodeId node : cause.chain) entry["chain"].push_back(unit_name(graph, mode, node));
  return entry;
}

Json json_budgets(const Graph& graph, const Verdict& verdict) {
  Json budgets = Json::array();
  for (const ExceededBudget& budget : verdict.budgets) {
    Json entry{{"rule", count_rule.id}, {"pattern", budget.pattern}, {"limit", budget.most}};
    for (const FileCount& row : budget.files)
      entry["files"].push_back({{"file", graph.file_name(row.file)}, {"count", row.count}});
    budgets.push_back(std::move(entry));
  }
  if (verdict.mean)
    budgets.push_back({{"rule", mean_rule.id}, {"limit", verdict.mean->most}, {"mean", verdict.mean->mean}});
  for (const Cycle& cycle : verdict.large_cycles) {
    budgets.push_back({{"rule", cycle_size_rule.id},
                       {"limit", verdict.max_cycle},
                       {"cycle", json_files(graph, cycle.files)}});
  }
  for (const Cycle& cycle : verdict.new_cycles)
    budgets.push_back({{"rule", new_cycle_rule.id}, {"cycle", json_files(graph, cycle.files)}});
  return budgets;
}

}  // namespace

std::string check_as_json(const Project& project, const Verdict& verdict) {
  const Graph& graph = project.graph;
  Json result = json_result("check", project, verdict.question);
  set_gaps(result, verdict.gaps);
  result["passed"] = verdict.passed();
  result["unknown_files"] = verdict.unknown_files;
  if (const auto& growth = verdict.growth) {
    result["compared_files"] = growth->compared_files;
    result["total_before"] = json_amount(project, growth->total_before);
    result["total_after"] = json_amount(project, growth->total_after);
    result["total_exceeded"] = growth->total_exceeded;
    result["grown"] = json_changes(project, growth->exceeded);
    result["can_tighten"] = json_changes(project, growth->tightenable);
  }
  Json& causes = result["causes"] = Json::array();
  for (const Cause& cause : verdict.causes)
    causes.push_back(json_cause(project, verdict.question.mode, cause));
  result["budgets"] = json_budgets(graph, verdict);
  return dumped(result);
}

}  // namespace ripple
