#include "reports/check/check_json.hpp"

#include "analyzer/support/lists.hpp"
#include "reports/check/findings.hpp"
#include "reports/format/json.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

// Sets `key` to the first rows, and says beside it how many are left out.
template <typename Row, typename ToJson>
void set_list(Json& owner, const std::string& key, const std::vector<Row>& rows, std::size_t most,
              ToJson to_json) {
  Json list = Json::array();
  for (const Row& row : at_most(rows, most)) list.push_back(to_json(row));
  owner[key] = std::move(list);
  if (rows.size() > most) owner[key + "_left_out"] = rows.size() - most;
}

constexpr std::size_t most_rows = 1000;
constexpr std::size_t most_inner_rows = 200;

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
  if (cause.steps_left_out > 0) entry["chain_left_out"] = cause.steps_left_out;
  return entry;
}

void set_budgets(Json& result, const Graph& graph, const Verdict& verdict) {
  Json budgets = Json::array();
  for (const ExceededBudget& budget : at_most(verdict.budgets, most_rows)) {
    Json& entry = budgets.emplace_back(
        Json{{"rule", count_rule.id}, {"pattern", budget.pattern}, {"limit", budget.most}});
    set_list(entry, "files", budget.files, most_inner_rows, [&](const FileCount& row) {
      return Json{{"file", graph.file_name(row.file)}, {"count", row.count}};
    });
  }
  if (verdict.mean)
    budgets.push_back({{"rule", mean_rule.id}, {"limit", verdict.mean->most}, {"mean", verdict.mean->mean}});
  const auto add_cycles = [&](const std::vector<Cycle>& cycles, const Json& head) {
    for (const Cycle& cycle : at_most(cycles, most_rows))
      set_list(budgets.emplace_back(head), "cycle", cycle.files, most_inner_rows,
               [&](FileId file) { return graph.file_name(file); });
  };
  add_cycles(verdict.large_cycles, {{"rule", cycle_size_rule.id}, {"limit", verdict.max_cycle}});
  add_cycles(verdict.new_cycles, {{"rule", new_cycle_rule.id}});
  const std::size_t all = verdict.budgets.size() + (verdict.mean ? 1 : 0) + verdict.large_cycles.size() +
                          verdict.new_cycles.size();
  if (all > budgets.size()) result["budgets_left_out"] = all - budgets.size();
  result["budgets"] = std::move(budgets);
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
    const auto json_change = [&](const CountChange& change) {
      return Json{{"file", graph.file_name(change.file)},
                  {"before", json_amount(project, change.before)},
                  {"after", json_amount(project, change.after)}};
    };
    set_list(result, "grown", growth->exceeded, most_rows, json_change);
    set_list(result, "can_tighten", growth->tightenable, most_rows, json_change);
  }
  if (const auto& text = verdict.text) {
    Json& entry = result["text"] = {
        {"bytes_before", text->before}, {"bytes_after", text->after}, {"exceeded", text->is_exceeded}};
    set_list(entry, "causes", text->causes, most_rows, [&](const Cause& cause) {
      Json include = json_cause(project, Mode::file, cause);
      include["added"] = cause.added;
      return include;
    });
  }
  const Blame& blame = verdict.blame;
  set_list(result, "causes", blame.causes, most_rows,
           [&](const Cause& cause) { return json_cause(project, verdict.question.mode, cause); });
  if (blame.causes_left_out > 0)
    result.update({{"causes_left_out", blame.causes_left_out},
                   {"added_left_out", json_amount(project, blame.added_left_out)}});
  result["causes_complete"] = blame.is_complete;
  set_budgets(result, graph, verdict);
  return dumped(result);
}

}  // namespace ripple
