#include "reports/chain_report.hpp"

#include <fmt/format.h>

#include "analyzer/support/text.hpp"
#include "reports/format/escape.hpp"
#include "reports/format/json.hpp"
#include "reports/format/table.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

std::string describe_leak(const Node& node) {
  if (node.leaks == "yield") return "yields";
  if (node.leaks == "inline") return "is inlined";
  if (node.leaks != "restriction") return fmt::format("leaks: {}", node.leaks);
  if (contains(node.returns, "|") || node.returns.ends_with('?'))
    return fmt::format("union return type {}", node.returns);
  return fmt::format("return type {} is only a restriction", node.returns);
}

std::string describe_reason(const Node& node, StepReason reason) {
  switch (reason) {
    case StepReason::signature_changed:
      return "its signature changes";
    case StepReason::no_return_type:
      return "no return type";
    case StepReason::leaks:
      return describe_leak(node);
    case StepReason::not_a_function:
      return node.kind == Kind::toplevel ? "top-level code"
                                         : fmt::format("a {} never shields", name_of(node.kind));
    case StepReason::shields:
      return fmt::format("stops here: {}{}", node.kind == Kind::function ? "still returns " : "",
                         node.returns);
    case StepReason::not_edited:
      return "stops here: not edited";
    case StepReason::last:
    case StepReason::unconditional:
      break;
  }
  return "";
}

std::string describe_use(const Graph& graph, const Step& step, Mode mode) {
  // Producers without symbols name each node after its file, which the place already shows.
  const FileId file = graph.file_of(step.node);
  if (graph.kind(step.node) == Kind::file ||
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

std::string describe_step(const Graph& graph, const Step& step) {
  std::string reason = describe_reason(graph.node(step.node), step.reason);
  if (step.edit.value_or(Difference::named) == Difference::named) return reason;
  const bool exists_in_both = step.edit != Difference::added && step.edit != Difference::removed;
  const std::string edit = fmt::format("{}{}", name_of(*step.edit), exists_in_both ? " changed" : "");
  return reason.empty() || step.reason == StepReason::signature_changed ? edit
                                                                        : fmt::format("{}; {}", edit, reason);
}

std::string format_why(const Graph& graph, const WhyAnswer& answer, Style style) {
  if (style.format == Format::json) return why_as_json(graph, answer);
  std::string text =
      style.strong(fmt::format("A change to {} {} {} in {} mode", printable(graph.file_name(answer.changed)),
                               answer.chain.affected ? "affects" : "does not affect",
                               printable(graph.file_name(answer.target)), name_of(answer.question.mode)));
  if (!answer.changed_is_edited) {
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
  return text;
}

}  // namespace ripple
