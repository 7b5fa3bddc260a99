#include "analyzer/views/overview.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace ripple {
namespace {

// A search that stops early and pays only for what it visits, so that every file can have one.
class NearestChains {
 public:
  NearestChains(const Graph& graph, const Flow& flow, EditScope scope)
      : graph_(graph),
        flow_(flow),
        scope_(scope),
        unit_seen_by_(flow.unit_count(), none),
        file_seen_by_(flow.file_count, none) {}

  std::vector<ChainLink> from(FileId source, std::size_t most_files) {
    constexpr std::size_t steps_per_file = 200;
    source_ = file_seen_by_[source] = source;
    steps_.clear();
    ends_.clear();
    for (const Edit& edit : edits_in(graph_, {&source, 1}, scope_)) visit(flow_.unit_of[edit.node], none);
    const auto is_full = [&, edited = steps_.size()] {
      return ends_.size() == most_files || steps_.size() > edited + most_files * steps_per_file;
    };
    for (std::uint32_t index = 0; index < steps_.size() && !is_full(); ++index) {
      const UnitId unit = steps_[index].unit;
      if (!flow_.passes(unit, flow_.change_to(unit, source, scope_))) continue;
      for (const UnitId dependent : flow_.dependents[unit]) {
        if (is_full()) break;
        visit(dependent, index);
      }
    }
    return steps_to_ends();
  }

 private:
  void visit(UnitId unit, std::uint32_t parent) {
    if (std::exchange(unit_seen_by_[unit], source_) == source_) return;
    const FileId file = flow_.file_of[unit];
    if (file != none && std::exchange(file_seen_by_[file], source_) != source_)
      ends_.push_back(static_cast<std::uint32_t>(steps_.size()));
    steps_.push_back({unit, parent});
  }

  [[nodiscard]] std::vector<ChainLink> steps_to_ends() const {
    std::vector<std::uint32_t> kept_as(steps_.size(), none);
    for (std::uint32_t index : ends_) {
      for (; index != none && kept_as[index] == none; index = steps_[index].parent) kept_as[index] = 0;
    }
    std::vector<ChainLink> kept;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
      if (kept_as[index] == none) continue;
      kept_as[index] = static_cast<std::uint32_t>(kept.size());
      kept.push_back(
          {steps_[index].unit, steps_[index].parent == none ? none : kept_as[steps_[index].parent]});
    }
    return kept;
  }

  const Graph& graph_;
  const Flow& flow_;
  EditScope scope_;
  FileId source_ = none;
  ByUnit<FileId> unit_seen_by_;
  ByFile<FileId> file_seen_by_;
  std::vector<ChainLink> steps_;
  std::vector<std::uint32_t> ends_;
};

void add_histograms(const Project& project, Overview& overview) {
  const Weight first_limit = project.in_seconds() ? one_second / 8 : 1;
  const auto bin_of = [&](Weight count) {
    return static_cast<std::size_t>(std::bit_width(count == 0 ? 0 : (count - 1) / first_limit));
  };
  const std::size_t bins = bin_of(overview.summary.modes.front().counts.largest) + 1;
  for (std::size_t bin = 0; bin < bins; ++bin) overview.bin_limits.push_back(first_limit << bin);
  for (const ModeSummary& mode : overview.summary.modes) {
    std::vector<std::uint32_t>& histogram = overview.histograms.emplace_back(bins);
    for (const FileCount& row : rank_files(project, mode.by_file)) ++histogram.at(bin_of(row.count));
  }
}

}  // namespace

Overview overview_of(const Project& project, Question question, std::size_t most_rows) {
  constexpr std::size_t trail_budget = 600'000;
  question = question.simplified();
  Overview overview{.question = question,
                    .summary = summarize(project, question, most_rows),
                    .flow = Flow(project.graph, question.mode)};
  overview.rows = overview.summary.worst_files;
  add_histograms(project, overview);
  overview.folders = folder_tree(project.graph, overview.rows);
  overview.cycles = find_cycles(Flow(project.graph, Mode::file), project.selection.shown);
  if (!project.graph.traits().compiles_sources_apart && supports(project.graph, Mode::signature)) {
    overview.advice.push_back(
        advise(project, {Mode::signature, question.edit}, project.importance(), usual_advice_steps));
  }
  overview.advice.push_back(advise(project, {Mode::file}, project.importance(), usual_advice_steps));

  overview.reach = count_affected(overview.flow, question.edit,
                                  std::vector<Weight>(project.graph.file_count(), 1), project.kernel);
  const std::size_t trail_limit = std::clamp<std::size_t>(trail_budget / (overview.rows.size() + 1), 3, 150);
  NearestChains finder(project.graph, overview.flow, question.edit);
  for (const FileCount& row : overview.rows) overview.trails.push_back(finder.from(row.file, trail_limit));
  return overview;
}

}  // namespace ripple
