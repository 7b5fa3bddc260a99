#include "reports/chain_report.hpp"

#include <fmt/format.h>

#include "analyzer/text.hpp"
#include "reports/escape.hpp"
#include "reports/json.hpp"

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

std::string describe_use(const Graph& graph, const Step& step, Mode mode) {
  if (graph.kind(step.node) == Kind::file) return "";
  if (mode != Mode::file || graph.file_of(step.node) == none) return std::string(graph.title(step.node));
  return step.uses == none ? "" : fmt::format("{} uses {}", graph.title(step.node), graph.title(step.uses));
}

std::string chain_as_json(const Graph& graph, Question question, FileId changed, FileId target,
                          const Chain& chain) {
  Json result = json_result("why", question);
  result["changed"] = graph.file_name(changed);
  result["file"] = graph.file_name(target);
  result["affected"] = chain.affected;
  Json steps = Json::array();
  for (const Step& step : chain.steps) {
    Json entry = json_node(graph, step.node);
    const std::string reason = describe_passage(graph, step);
    if (steps.size() < chain.steps_reached && !reason.empty()) entry["reason"] = reason;
    steps.push_back(std::move(entry));
  }
  const auto reached = steps.begin() + static_cast<std::ptrdiff_t>(chain.steps_reached);
  result["chain"] = chain.affected ? steps : Json::array();
  if (!chain.affected && !steps.empty()) {
    result["stopped_at"] = *(reached - 1);
    result["reached"] = Json(steps.begin(), reached);
    result["spared"] = Json(reached, steps.end());
  }
  return dumped(result);
}

}  // namespace

std::string describe_passage(const Graph& graph, const Step& step) {
  const Node node = graph.node(step.node);
  switch (step.passage) {
    case Passage::signature_changed:
      return "its signature changes";
    case Passage::no_return_type:
      return "no return type";
    case Passage::leaks:
      return describe_leak(node);
    case Passage::not_a_function:
      return node.kind == Kind::toplevel ? "top-level code"
                                         : fmt::format("a {} never shields", name_of(node.kind));
    case Passage::shields:
      return fmt::format("stops here: still returns {}", node.returns);
    case Passage::not_edited:
      return "stops here: not edited";
    case Passage::last:
    case Passage::unconditional:
      break;
  }
  return "";
}

std::string format_chain(const Graph& graph, Question question, FileId changed, FileId target,
                         const Chain& chain, Style style) {
  if (style.format == Format::json) return chain_as_json(graph, question, changed, target, chain);
  std::string text =
      style.strong(fmt::format("A change to {} {} {} in {} mode", printable(graph.file_name(changed)),
                               chain.affected ? "affects" : "does not affect",
                               printable(graph.file_name(target)), name_of(question.mode)));
  if (chain.steps.empty()) return text + ": no chain of dependencies joins them.\n";

  std::vector<std::vector<std::string>> rows;
  for (const Step& step : chain.steps) {
    const bool whole_file = question.mode == Mode::file && step.uses == none;
    rows.push_back({whole_file ? printable(graph.file_name(changed)) : place_of(graph, step.node),
                    printable(describe_use(graph, step, question.mode)),
                    rows.size() < chain.steps_reached ? printable(describe_passage(graph, step)) : "spared"});
  }
  text += ":\n\n";
  std::size_t index = 0;
  for (const std::string& line : aligned(rows, "<<<")) {
    text += (index++ < chain.steps_reached ? line : style.faint(line)) + '\n';
  }
  return text;
}

}  // namespace ripple
