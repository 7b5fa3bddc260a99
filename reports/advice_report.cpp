#include "reports/advice_report.hpp"

#include <fmt/format.h>

#include "analyzer/support/lists.hpp"
#include "reports/format/advice_json.hpp"
#include "reports/format/escape.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/table.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

std::string calls_of(const Graph& graph, const AdviceStep& step, Style style) {
  constexpr std::size_t most_shown = 3;
  std::string text;
  const auto* const cut = std::get_if<DependencyToCut>(&step.edit);
  if (cut == nullptr || !graph.has_named_symbols()) return text;
  for (const Use call : at_most(cut->uses, most_shown)) {
    text += style.faint(fmt::format("        {} uses {}", printable(graph.title(call.to)),
                                    printable(graph.title(call.from)))) +
            '\n';
  }
  if (cut->uses.size() > most_shown)
    text += style.faint(fmt::format("        and {} more", cut->uses.size() - most_shown)) + '\n';
  return text;
}

std::string step_table(const Project& project, const Advice& advice, Style style) {
  Rows rows{{"", "total", "saved", "where", "what"}};
  for (const AdviceStep& step : advice.steps) {
    const bool continues = rows.size() > 1 && advice.steps[rows.size() - 2].group == step.group;
    rows.push_back({continues ? "+" : fmt::format("{}.", step.group), amount(project, step.total_after),
                    saved_by(advice, step), place_of_step(project.graph, step),
                    describe_fix(project.graph, step)});
  }
  const std::vector<std::string> lines = aligned(rows, ">>><<");
  std::string text = style.faint(lines.front()) + '\n';
  for (std::size_t index = 1; index < lines.size(); ++index)
    text += lines[index] + '\n' + calls_of(project.graph, advice.steps[index - 1], style);
  return text;
}

std::string conclusion(const Project& project, const Advice& advice) {
  if (advice.question.mode == Mode::signature) {
    return advice.steps.empty() ? "No return type that the project could declare would lower it.\n" : "";
  }
  if (project.graph.traits().is_flat)
    return "\nA build folder does not say who includes whom. For includes to cut, use `ripple extract "
           "includes`.\n";
  if (!advice.helps_little()) return "";
  std::string verdict = "\nCuts cannot help much here: the files are tied together in too many ways.";
  if (advice.steps.empty()) verdict = "No cut would lower it.";
  if (advice.was_cut_short)
    verdict = "\nSo few cuts cannot help much; with a larger --top, sets of them may.";
  return verdict +
         (supports(project.graph, Mode::signature)
              ? " Try --mode signature.\n"
              : "\nSignature mode may do better, where a graph of symbols can be had (docs/modes.md).\n");
}

}  // namespace

std::string place_of_step(const Graph& graph, const AdviceStep& step) {
  if (const auto* declared = std::get_if<ReturnTypeToDeclare>(&step.edit))
    return place_of(graph, declared->function);
  const Use first = std::get<DependencyToCut>(step.edit).uses.front();
  return place_of(graph, first.to, first.from);
}

std::string describe_fix(const Graph& graph, const AdviceStep& step) {
  if (const auto* cut = std::get_if<DependencyToCut>(&step.edit))
    return "stop depending on " + printable(graph.file_name(cut->dependency));
  const NodeId function = std::get<ReturnTypeToDeclare>(step.edit).function;
  const std::optional<std::string> declaration = return_declaration(graph, function);
  return printable(declaration ? fmt::format("add `{}` to {}", *declaration, graph.title(function))
                               : fmt::format("declare that {} returns {}", graph.title(function),
                                             graph.node(function).inferred));
}

std::string format_advice(const Project& project, const Advice& advice, Style style) {
  if (style.format == Format::json) {
    Json result = json_result("advise", project, advice.question);
    result.update(json_advice(project, advice));
    result["helps_little"] = advice.helps_little();
    return dumped(result);
  }
  std::string text =
      style.strong(fmt::format("In {} mode, the project's counts add up to {}.", describe(advice.question),
                               amount(project, advice.total_before)));
  if (advice.steps.size() > 1) text += "\nEach row holds after its edit and those above it.";
  text.append("\n").append(weighting_notes(project));
  if (!advice.steps.empty()) text.append("\n").append(step_table(project, advice, style));
  return text + conclusion(project, advice) + gap_paragraph(project.graph.gaps());
}

std::string saved_by(const Advice& advice, const AdviceStep& step) {
  return percentage(static_cast<double>(advice.total_before - step.total_after) /
                    static_cast<double>(advice.total_before));
}

}  // namespace ripple
