#include "analyzer/views/overview.hpp"

#include <algorithm>

#include "analyzer/support/parallel.hpp"

namespace ripple {
namespace {

std::optional<Flow> flow_within(const Graph& graph, Mode mode, const Flow& file_flow, std::size_t largest) {
  constexpr std::size_t size_of_symbol = 10;
  if (mode == Mode::file)
    return file_flow.dependents.arc_count() <= largest ? std::optional(file_flow) : std::nullopt;
  const std::size_t size = graph.dependents().arc_count() + size_of_symbol * graph.symbol_count();
  return size <= largest ? std::optional(Flow(graph, mode)) : std::nullopt;
}

std::vector<ModeOverview> counted_modes(const Project& project, Question asked) {
  std::vector<Question> questions = supported_questions(project.graph);
  if (std::ranges::count(questions, asked) == 0) questions.push_back(asked);
  std::vector<ModeOverview> modes;
  modes.reserve(questions.size());
  for (const Question question : questions) modes.push_back({question, project.counts(question)});
  return modes;
}

std::vector<Advice> advice_for(const Project& project, EditScope edit) {
  const Traits& traits = project.graph.traits();
  std::vector<Question> questions;
  if (!traits.compiles_sources_apart && project.graph.has_named_symbols())
    questions.push_back({Mode::signature, edit});
  if (!traits.is_flat) questions.push_back({Mode::file});
  std::vector<Advice> advice(questions.size());
  parallel_for(questions.size(), project.kernel.threads, [&](std::size_t index) {
    advice[index] = advise(project, questions[index], project.importance(), usual_advice_steps);
  });
  return advice;
}

}  // namespace

Overview overview_of(const Project& project, Question question, std::size_t largest_flow) {
  question = question.simplified();
  Overview overview;
  overview.modes = counted_modes(project, question);
  overview.tree = folder_tree(project);
  const Flow file_flow(project.graph, Mode::file);
  for (ModeOverview& mode : overview.modes) {
    if (mode.question == question)
      overview.chosen_mode = static_cast<std::size_t>(&mode - overview.modes.data());
    mode.spread = distribution_of(rank_files(project, mode.counts));
    mode.folders = folder_costs(project, overview.tree, mode.counts);
    const ModeOverview& widest = overview.modes.front();
    const bool shows_waste = mode.question == Question{Mode::signature};
    Waste waste = waste_of(project, widest.counts, mode.counts, shows_waste);
    overview.about_headers = waste.changes > 0;
    if (!overview.about_headers) {
      const Tally& all = mode.folders.nested.front();
      waste = {all.changes, widest.folders.nested.front().total, all.total};
    }
    mode.typical = waste.per_change(static_cast<double>(waste.needed));
    if (shows_waste && waste.compiled > 0) overview.waste = waste;
    mode.flow = flow_within(project.graph, mode.question.mode, file_flow, largest_flow);
  }

  overview.cycles = find_cycles(file_flow, project.selection.shown);
  overview.advice = advice_for(project, question.edit);
  return overview;
}

}  // namespace ripple
