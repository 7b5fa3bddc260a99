#include "reports/why_report.hpp"

#include <fmt/format.h>

#include "reports/format/escape.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/json.hpp"
#include "reports/format/table.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

std::string describe_use(const Graph& graph, const Step& step, Mode mode) {
  // Producers without symbols name each node after its file, which the place already shows.
  const FileId file = graph.file_of(step.node);
  if (graph.kind(step.node) == Kind::file || graph.kind(step.node) == Kind::text ||
      (file != none && graph.title(step.node) == graph.file_name(file)))
    return "";
  if (graph.kind(step.node) == Kind::relay && file != none) return "";
  if (mode != Mode::file || step.uses == none || graph.file_of(step.node) == none)
    return std::string(graph.title(step.node));
  return fmt::format("{} uses {}", graph.title(step.node), graph.title(step.uses));
}

std::string why_as_json(const Graph& graph, const WhyAnswer& answer) {
  const Chain& chain = answer.chain;
  Json result = json_result("why", graph, answer.question);
  result["changed"] = graph.file_name(answer.changed);
  result["file"] = graph.file_name(answer.target);
  result["affected"] = chain.affected;
  if (answer.gap != none) result["gap"] = answer.gap;
  Json steps = Json::array();
  for (const Step& step : chain.steps) {
    steps.push_back(steps.size() < chain.steps_reached ? json_step(graph, step)
                                                       : json_node(graph, step.node));
  }
  const auto reached = steps.begin() + static_cast<std::ptrdiff_t>(chain.steps_reached);
  result["chain"] = chain.affected ? steps : Json::array();
  if (!chain.affected && !steps.empty()) {
    result["stopped_at"] = *(reached - 1);
    result["reached"] = Json(steps.begin(), reached);
    result["spared"] = Json(reached, steps.end());
  }
  if (answer.other_cause) result["other_cause"] = json_step(graph, *answer.other_cause);
  return dumped(result);
}

std::string chain_table(const Graph& graph, const WhyAnswer& answer, Style style) {
  const Chain& chain = answer.chain;
  Rows rows;
  for (const Step& step : chain.steps) {
    if (answer.question.mode == Mode::file && step.edit == Difference::named && rows.empty()) {
      rows.push_back({printable(graph.file_name(answer.changed))});
      continue;
    }
    rows.push_back({place_of(graph, step.node, step.uses),
                    printable(describe_use(graph, step, answer.question.mode)),
                    rows.size() < chain.steps_reached ? printable(describe_step(graph, step)) : "spared"});
  }
  std::string text;
  std::size_t index = 0;
  for (const std::string& line : aligned(rows, "<<<"))
    text += (index++ < chain.steps_reached ? line : style.faint(line)) + '\n';
  return text;
}

}  // namespace

std::string format_why(const Graph& graph, const WhyAnswer& answer, Style style) {
  if (style.format == Format::json) return why_as_json(graph, answer);
  const char* const verb = answer.gap != none      ? "may affect"
                           : answer.chain.affected ? "affects"
                                                   : "does not affect";
  std::string text = style.strong(
      fmt::format("A change to {} {} {} in {} mode", printable(graph.file_name(answer.changed)), verb,
                  printable(graph.file_name(answer.target)), name_of(answer.question.mode)));
  if (answer.gap != none) text += ", because of a gap in the graph";
  if (answer.is_settled) {
    text += ": that is compiled to the same code in both graphs.\n";
  } else if (!answer.changed_is_edited) {
    text += ": it is the same in both graphs.\n";
  } else if (answer.chain.steps.empty()) {
    text += ": no chain of dependencies joins them.\n";
  } else {
    text.append(":\n\n").append(chain_table(graph, answer, style));
  }
  if (const auto& other = answer.other_cause) {
    text += fmt::format("\nAnother difference does affect it: {} at {} ({}).\n",
                        printable(graph.title(other->node)), place_of(graph, other->node),
                        printable(describe_step(graph, *other)));
  }
  for (const Gap& gap : graph.gaps()) text += fmt::format("\n{}\n", describe_gap(gap));
  return text;
}

}  // namespace ripple
