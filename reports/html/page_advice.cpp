// The advice as the page shows it. Only a graph that knows what the code uses has edits to recommend.
#include <fmt/format.h>

#include "analyzer/support/lists.hpp"
#include "reports/advice_report.hpp"
#include "reports/format/escape.hpp"
#include "reports/format/wording.hpp"
#include "reports/html/page_data.hpp"

namespace ripple {
namespace {

// The first lines of a list that can be long.
template <typename Item, typename Describe>
void add_lines(Json& lines, const std::vector<Item>& items, Describe describe_item) {
  constexpr std::size_t most_lines = 50;
  for (const Item& item : at_most(items, most_lines)) lines.push_back(printable(describe_item(item)));
  if (items.size() > most_lines)
    lines.push_back(fmt::format("and {} more", grouped(items.size() - most_lines)));
}

Json details_of_step(const Graph& graph, const AdviceStep& step) {
  Json lines = Json::array();
  if (const auto* removal = std::get_if<IncludeToRemove>(&step.edit)) {
    add_lines(lines, removal->replacements, [&](const Replacement& made) {
      return fmt::format("{} in {}", describe_addition(graph, made), graph.file_name(made.file));
    });
  }
  const auto* const cut = std::get_if<DependencyToCut>(&step.edit);
  if (cut != nullptr && graph.has_named_symbols()) {
    add_lines(lines, cut->uses, [&](Use use) { return describe_use(graph, use); });
  }
  return lines;
}

Json split_for_page(const Project& project, const HeaderToSplit& split) {
  const Graph& graph = project.graph;
  Json lines = Json::array();
  add_lines(lines, split.moved, [&](NodeId node) { return fmt::format("move `{}`", graph.title(node)); });
  add_lines(lines, split.includers,
            [&](FileId file) { return fmt::format("include the new header in {}", graph.file_name(file)); });
  return {{"group", 0},
          {"place", printable(graph.file_name(split.header))},
          {"edit", "split it: " + describe_split(project, split)},
          {"details", std::move(lines)},
          {"saves", split.saving}};
}

Json words_for_advice(const Graph& graph, const Advice& advice) {
  const auto words = [](std::string_view title, bool is_to_do, std::string note) {
    return Json{{"title", title}, {"isToDo", is_to_do}, {"note", std::move(note)}};
  };
  if (graph.traits().compiles_sources_apart)
    return words("Includes to remove", true,
                 fmt::format("{} Add `--patch` to check the edits and get them as a diff.",
                             only_these_configurations));
  if (advice.question.mode == Mode::signature) return words("Return types to declare", true, "");
  if (!graph.has_named_symbols())
    return words(graph.has_roles() ? "What single includes cost" : "What single dependencies cost", false,
                 how_to_learn_if_possible(graph));
  return words("Dependencies to cut", true, std::string(advice.helps_little() ? cuts_cannot_help : ""));
}

}  // namespace

Json advice_for_page(const Project& project, const Overview& overview, const PageRequest& request) {
  const Graph& graph = project.graph;
  Json list = Json::array();
  for (const Advice& advice : overview.advice) {
    Json steps = Json::array();
    for (const AdviceStep& step : advice.steps) {
      steps.push_back({{"group", step.group},
                       {"place", place_of_step(graph, step)},
                       {"edit", describe_fix(graph, step)},
                       {"details", details_of_step(graph, step)},
                       {"saves", advice.saving_of(step)}});
    }
    Json splits = Json::array();
    for (const HeaderToSplit& split : advice.splits) splits.push_back(split_for_page(project, split));
    Json entry = words_for_advice(graph, advice);
    entry.update({{"mode", describe(advice.question)},
                  {"nothing", lack_of_advice(graph, advice)},
                  {"total", advice.total_before},
                  {"command", command_to_advise(request, advice.question)},
                  {"steps", std::move(steps)},
                  {"splits", std::move(splits)}});
    list.push_back(std::move(entry));
  }
  return list;
}

Json next_step_for_page(const Project& project, const PageRequest& request) {
  const Graph& graph = project.graph;
  if (graph.has_named_symbols())
    return {{"title", "No edit to recommend"}, {"text", "None that Ripple can find would lower the counts."}};
  if (!graph.has_roles())
    return {{"title", "Look at the worst files"},
            {"text",
             "This graph does not say what each dependency is used for, so it has no edit to recommend."}};
  return {{"title", "Find the includes that can go"},
          {"text",
           "This graph does not say which declarations each source uses. This command makes one that does:"},
          {"command", "ripple extract cpp " + shell_path(request.build)}};
}

}  // namespace ripple
