#include "reports/explanation_report.hpp"

#include <fmt/format.h>

#include "reports/advice_report.hpp"
#include "reports/cycle_report.hpp"
#include "reports/format/advice_json.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/table.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

std::string reason_for(const Project& project, const Explanation& explanation) {
  const std::string threshold = amount_with_unit(project, explanation.threshold);
  const Advice& fix = explanation.best_fix;
  if (explanation.worth_fixing())
    return fmt::format("{} would save {} on each change", counted(fix.steps.size(), "edit"),
                       amount_with_unit(project, fix.saving()));
  if (explanation.chosen.cost.amount < explanation.threshold) {
    return fmt::format("a change costs {}, below the threshold of {}",
                       amount_with_unit(project, explanation.chosen.cost.amount), threshold);
  }
  return fmt::format("the best fix found in {} mode saves {}, below the threshold of {}",
                     name_of(fix.question.mode), amount_with_unit(project, fix.saving()), threshold);
}

Json json_cost(const Project& project, const ModeCost& mode) {
  Json entry{{"mode", name_of(mode.question.mode)},
             {"edit", name_of(mode.question.edit)},
             {"count", mode.cost.files}};
  if (project.in_seconds())
    entry.update({{"seconds", json_amount(project, mode.cost.amount)},
                  {"estimated_seconds", json_amount(project, mode.cost.estimated)}});
  return entry;
}

std::string explanation_as_json(const Project& project, const Explanation& explanation) {
  const Graph& graph = project.graph;
  Json result = json_result("explain", project, explanation.chosen.question);
  result["file"] = graph.file_name(explanation.file);
  result.update(json_cost(project, explanation.chosen));
  for (const ModeCost& mode : explanation.modes) result["modes"].push_back(json_cost(project, mode));
  result["cycle"] = explanation.cycle ? Json{{"size", explanation.cycle->files.size()},
                                             {"loop", json_files(graph, explanation.cycle->loop)}}
                                      : Json();
  result["dependents"] = result["functions"] = result["declarations"] = Json::array();
  for (const auto& share : explanation.dependents) {
    result["dependents"].push_back(
        {{"file", graph.file_name(share.id)}, {"carries", json_amount(project, share.cost)}});
  }
  for (const auto& share : explanation.functions) {
    result["functions"].emplace_back(json_node(graph, share.id))["carries"] =
        json_amount(project, share.cost);
  }
  for (const auto& share : explanation.declarations)
    result["declarations"].emplace_back(json_node(graph, share.id))["draws"] =
        json_amount(project, share.cost);
  result["worth_fixing"] = explanation.worth_fixing();
  result["reason"] = reason_for(project, explanation);
  result["threshold"] = json_amount(project, explanation.threshold);
  result["best_fix"] = json_advice(project, explanation.best_fix);
  return dumped(result);
}

}  // namespace

std::string format_explanation(const Project& project, const Explanation& explanation, Style style) {
  if (style.format == Format::json) return explanation_as_json(project, explanation);
  const Graph& graph = project.graph;
  Rows modes;
  for (const ModeCost& mode : explanation.modes) {
    modes.push_back({describe(mode.question), grouped(mode.cost.files),
                     project.in_seconds() ? amount(project, mode.cost.amount, mode.cost.estimated) : ""});
  }
  std::string text = section(style.strong(fmt::format("Files analyzed again when {} changes",
                                                      printable(graph.file_name(explanation.file)))),
                             modes, "<><")
                         .substr(1);
  text += weighting_notes(project) + gap_paragraph(graph.gaps());
  if (const auto& cycle = explanation.cycle) {
    text += fmt::format("\nIt is in a cycle of {}: {}\n", counted(cycle->files.size(), "file"),
                        describe_loop(graph, cycle->loop, printable));
  }

  Rows dependents;
  for (const auto& share : explanation.dependents)
    dependents.push_back({amount(project, share.cost), printable(graph.file_name(share.id))});
  text += section(style.strong(fmt::format("In {} mode, most of it flows through these dependents",
                                           describe(explanation.chosen.question))),
                  dependents, "><");
  const auto add_symbols = [&](std::string_view heading, const std::vector<CostShare<NodeId>>& shares) {
    Rows rows;
    for (const auto& share : shares)
      rows.push_back(
          {amount(project, share.cost), place_of(graph, share.id), printable(graph.title(share.id))});
    text += section(style.strong(heading), rows, "><<");
  };
  add_symbols("And through these functions", explanation.functions);
  add_symbols("The sources that use each of its declarations", explanation.declarations);

  const std::string verdict = fmt::format("{} {}.",
                                          style.strong(!explanation.worth_fixing() ? "Not worth fixing:"
                                                       : graph.has_named_symbols() ? "Worth fixing:"
                                                                                   : "Worth a look:"),
                                          reason_for(project, explanation));
  Rows steps;
  for (const AdviceStep& step : explanation.best_fix.steps)
    steps.push_back({place_of_step(graph, step), describe_fix(graph, step)});
  if (!explanation.worth_fixing()) return text + fmt::format("\n{}\n", verdict);
  return text + section(verdict, steps, "<<") +
         (graph.has_named_symbols() ? "" : how_to_learn_if_possible(graph) + '\n');
}

}  // namespace ripple
