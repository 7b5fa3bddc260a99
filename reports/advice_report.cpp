#include "reports/advice_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "analyzer/support/lists.hpp"
#include "reports/format/advice_json.hpp"
#include "reports/format/escape.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/table.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

template <typename Item, typename Name>
std::string first_names(const std::vector<Item>& items, Name name_of_item) {
  constexpr std::size_t most_shown = 6;
  std::vector<std::string> names;
  for (const Item& item : at_most(items, most_shown)) names.push_back(printable(name_of_item(item)));
  return fmt::format("{}{}", fmt::join(names, ", "),
                     items.size() > most_shown ? fmt::format(" and {} more", items.size() - most_shown) : "");
}

std::string replacements_of(const Graph& graph, const IncludeToRemove& removal, Style style) {
  std::map<std::string, std::vector<FileId>> files_by_addition;
  for (const Replacement& made : removal.replacements)
    files_by_addition[describe_addition(graph, made)].push_back(made.file);
  std::string text;
  for (const auto& [addition, files] : files_by_addition)
    text += style.faint(fmt::format("        {} in {}", printable(addition),
                                    first_names(files, [&](FileId file) { return graph.file_name(file); }))) +
            '\n';
  return text;
}

std::string splits_of(const Project& project, const Advice& advice, Style style) {
  const Graph& graph = project.graph;
  std::string text = advice.splits.empty() ? ""
                                           : '\n' + style.strong("Headers to split") +
                                                 ", if each of their declarations changes equally often\n";
  for (const HeaderToSplit& split : advice.splits) {
    text += fmt::format("  {} saves {}: {}\n", printable(graph.file_name(split.header)),
                        amount(project, split.saving), describe_split(project, split));
    text += style.faint("        move " +
                        first_names(split.moved, [&](NodeId node) { return graph.title(node); })) +
            '\n';
    text += style.faint("        include the new header in " +
                        first_names(split.includers, [&](FileId file) { return graph.file_name(file); }) +
                        "; the others keep the old one") +
            '\n';
  }
  return text;
}

std::string calls_of(const Graph& graph, const AdviceStep& step, Style style) {
  constexpr std::size_t most_shown = 3;
  std::string text;
  const auto* const cut = std::get_if<DependencyToCut>(&step.edit);
  if (const auto* removal = std::get_if<IncludeToRemove>(&step.edit))
    return replacements_of(graph, *removal, style);
  if (cut == nullptr || !graph.has_named_symbols()) return text;
  for (const Use call : at_most(cut->uses, most_shown))
    text += style.faint("        " + printable(describe_use(graph, call))) + '\n';
  if (cut->uses.size() > most_shown)
    text += style.faint(fmt::format("        and {} more", cut->uses.size() - most_shown)) + '\n';
  return text;
}

std::string step_table(const Project& project, const Advice& advice, Style style) {
  Rows rows{{"", "saves", "total", "in all", "where", "what"}};
  for (const AdviceStep& step : advice.steps) {
    const bool continues = rows.size() > 1 && advice.steps[rows.size() - 2].group == step.group;
    rows.push_back({continues ? "+" : fmt::format("{}.", step.group), amount(project, advice.saving_of(step)),
                    amount(project, step.total_after), saved_by(advice, step),
                    place_of_step(project.graph, step), describe_fix(project.graph, step)});
  }
  const std::vector<std::string> lines = aligned(rows, ">>>><<");
  std::string text = style.faint(lines.front()) + '\n';
  for (std::size_t index = 1; index < lines.size(); ++index)
    text += lines[index] + '\n' + calls_of(project.graph, advice.steps[index - 1], style);
  return text;
}

std::string conclusion(const Project& project, const Advice& advice) {
  if (project.graph.traits().compiles_sources_apart) {
    return fmt::format("\n{} {}\n",
                       advice.steps.empty() ? lack_of_advice(project.graph, advice)
                                            : "--patch checks the numbered edits, and prints them as a diff.",
                       only_these_configurations);
  }
  if (advice.question.mode == Mode::signature) {
    return advice.steps.empty() ? lack_of_advice(project.graph, advice) + '\n' : "";
  }
  if (project.graph.traits().is_flat)
    return "\nA build folder does not say who includes whom. For includes to cut, use `ripple extract "
           "includes`.\n";
  if (!advice.helps_little())
    return project.graph.has_named_symbols() ? "" : '\n' + how_to_learn_if_possible(project.graph) + '\n';
  std::string verdict = fmt::format("\n{}", cuts_cannot_help);
  if (advice.steps.empty()) verdict = lack_of_advice(project.graph, advice);
  if (advice.was_cut_short)
    verdict = "\nSo few cuts cannot help much; with a larger --top, sets of them may.";
  return verdict +
         (supports(project.graph, Mode::signature)
              ? " Try --mode signature.\n"
              : "\nSignature mode may do better, where a graph of symbols can be had (docs/modes.md).\n");
}

}  // namespace

std::string describe_patch(const Project& project, const Advice& advice, std::size_t dropped) {
  return fmt::format("with {}, {} mode's total goes from {} to {}{}{}", counted(advice.steps.size(), "edit"),
                     name_of(advice.question.mode), amount(project, advice.total_before),
                     amount(project, advice.total_after()),
                     dropped == 0 ? "" : fmt::format("; {} more did not hold", dropped),
                     project.graph.traits().compiles_sources_apart
                         ? "; only the configurations in this build were tried"
                         : "");
}

std::string how_to_learn_if_possible(const Graph& graph) {
  return std::string(
             "This graph does not say what each dependency is used for, so these may not be possible. ") +
         (graph.has_roles() ? "`ripple extract cpp` makes one that does, and its advice compiles."
                            : "To find out, remove one and compile.");
}

std::string place_of_step(const Graph& graph, const AdviceStep& step) {
  if (const auto* removal = std::get_if<IncludeToRemove>(&step.edit))
    return fmt::format("{}:{}", printable(graph.file_name(removal->includer)), removal->line);
  if (const auto* declared = std::get_if<ReturnTypeToDeclare>(&step.edit))
    return place_of(graph, declared->function);
  const Use first = std::get<DependencyToCut>(step.edit).uses.front();
  return place_of(graph, first.to, first.from);
}

std::string describe_fix(const Graph& graph, const AdviceStep& step) {
  if (const auto* cut = std::get_if<DependencyToCut>(&step.edit))
    return (graph.has_named_symbols() ? "stop depending on " : "if it did not depend on ") +
           printable(graph.file_name(cut->dependency));
  if (const auto* removal = std::get_if<IncludeToRemove>(&step.edit)) {
    const bool declares = std::ranges::any_of(removal->replacements, [&](const Replacement& made) {
      return made.file == removal->includer && made.header == none;
    });
    return fmt::format("{} the include of {}{}", declares ? "replace" : "remove",
                       printable(graph.file_name(removal->header)),
                       declares ? " by a forward declaration" : "");
  }
  const NodeId function = std::get<ReturnTypeToDeclare>(step.edit).function;
  const std::optional<std::string> declaration = return_declaration(graph, function);
  return printable(declaration ? fmt::format("add `{}` to {}", *declaration, graph.title(function))
                               : fmt::format("declare that {} returns {}", graph.title(function),
                                             graph.node(function).inferred));
}

std::string describe_addition(const Graph& graph, const Replacement& made) {
  return made.header != none ? fmt::format("include {}", graph.file_name(made.header))
                             : fmt::format("declare `{}`", graph.title(made.type_name));
}

std::string describe_use(const Graph& graph, Use use) {
  return fmt::format("{} uses {}", graph.title(use.to), graph.title(use.from));
}

std::string describe_split(const Project& project, const HeaderToSplit& split) {
  return fmt::format("a change to the moved part would cost {} in place of {}",
                     amount(project, split.cost_after), amount(project, split.cost_before));
}

std::string lack_of_advice(const Graph& graph, const Advice& advice) {
  if (graph.traits().compiles_sources_apart)
    return "No include that the project could remove would lower it.";
  return advice.question.mode == Mode::signature
             ? "No return type that the project could declare would lower it."
             : "No cut would lower it.";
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
  return text + splits_of(project, advice, style) + conclusion(project, advice) +
         gap_paragraph(project.graph.gaps());
}

std::string saved_by(const Advice& advice, const AdviceStep& step) {
  return percentage(static_cast<double>(advice.total_before - step.total_after) /
                    static_cast<double>(advice.total_before));
}

}  // namespace ripple
