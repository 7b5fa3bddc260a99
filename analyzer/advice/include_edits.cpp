// Greedy. An include can save at most what is behind it, for each source that reads its includer. Each round
// tries them in the order of that bound, until none that is left could win.
#include "analyzer/advice/include_edits.hpp"

#include <numeric>
#include <set>

#include "analyzer/advice/include_trial.hpp"
#include "analyzer/support/parallel.hpp"

namespace ripple {
namespace {

class IncludeAdviser {
 public:
  IncludeAdviser(IncludeModel model, const ByFile<Weight>& importance)
      : model_(std::move(model)), importance_(importance) {}

  Advice run(std::size_t most, const std::function<bool(const IncludeToRemove&)>& accepts) && {
    Advice advice{{Mode::file}, total(), {}};
    // Each refusal may have cost a compilation.
    for (std::size_t round = 0; advice.steps.size() < most && round < 3 * most + 10; ++round) {
      const std::optional<TriedRemoval> best = best_removal();
      if (!best) break;
      done_.emplace(best->edit.includer, best->edit.header);
      if (accepts && !accepts(best->edit)) continue;
      apply(best->edit);
      advice.steps.push_back({best->edit, total(), advice.steps.size() + 1});
    }
    return advice;
  }

 private:
  [[nodiscard]] Search<UnitId> read_by_sources() const {
    std::vector<UnitId> sources;
    for (const UnitId unit : flow_.units()) {
      const FileId file = flow_.file_of[unit];
      if (file != none && project_.graph.role(file) == FileRole::counted) sources.push_back(unit);
    }
    return flow_.dependents.reversed().search(sources, Flags(flow_.unit_count(), 1));
  }

  [[nodiscard]] Weight total() const {
    ByFile<Weight> counts = project_.selection.with_own_weights(
        count_affected(flow_, EditScope::any, project_.selection.weights, project_.kernel));
    // A header that no source reads any more leaves the graph.
    const Search<UnitId> read = read_by_sources();
    for (const FileId file : counts.ids()) {
      if (first_read_.reached(Flow::unit_of_file(file)) && !read.reached(Flow::unit_of_file(file)))
        counts[file] = 0;
    }
    return std::inner_product(counts.begin(), counts.end(), importance_.begin(), Weight{0});
  }

  [[nodiscard]] std::vector<TriedRemoval> candidates(const IncludeState& state) const {
    const std::vector<FileId> files(project_.graph.files().begin(), project_.graph.files().end());
    const std::vector<Weight> behind =
        reach_totals(Adjacency(state.included), files, importance_, project_.kernel);
    const std::vector<Weight> readers =
        reach_totals(Adjacency(state.includers), files, project_.selection.weights, project_.kernel);
    std::vector<TriedRemoval> found;
    for (const FileId file : files) {
      for (const auto [header, line] :
           model_.is_editable[file] ? model_.includes[file] : std::vector<IncludeModel::Include>()) {
        const bool is_used =
            std::ranges::any_of(model_.needs[file], [header = header](const IncludeModel::Need& need) {
              return need.header == header && need.type_name == none;
            });
        if (line != 0 && !is_used && !done_.contains({file, header}))
          found.push_back({{file, header, line}, behind[header] * readers[file]});
      }
    }
    std::ranges::stable_sort(found, std::greater<>(), &TriedRemoval::saving);
    return found;
  }

  [[nodiscard]] std::optional<TriedRemoval> best_removal() {
    const IncludeState state(model_);
    constexpr std::size_t work_budget = 20'000'000;
    std::size_t trials_left =
        std::max<std::size_t>(50, work_budget / (state.included.arc_count() + state.order.size()));
    std::optional<TriedRemoval> best;
    const std::vector<TriedRemoval> all = candidates(state);
    // Trials of the next few, made side by side. The next is last.
    std::vector<std::optional<TriedRemoval>> ahead;
    for (std::size_t index = 0; index < all.size(); ++index) {
      const TriedRemoval& candidate = all[index];
      if (candidate.saving <= (best ? best->saving : 0) || (trials_left == 0 && best)) break;
      trials_left -= std::min<std::size_t>(trials_left, 1);
      if (ahead.empty()) {
        ahead.resize(std::min(all.size() - index, 2 + index / 8));
        parallel_for(ahead.size(), project_.kernel.threads, [&](std::size_t step) {
          ahead[ahead.size() - 1 - step] = try_removal(state, all[index + step].edit, importance_);
        });
      }
      std::optional<TriedRemoval> tried = std::move(ahead.back());
      ahead.pop_back();
      // Where not all can be tried, the next round gives others a turn.
      if (trials_left == 0 && (!tried || tried->saving == 0))
        done_.emplace(candidate.edit.includer, candidate.edit.header);
      if (tried && tried->saving > (best ? best->saving : 0)) best = std::move(tried);
    }
    return best;
  }

  void apply(const IncludeToRemove& edit) {
    std::erase_if(model_.includes[edit.includer],
                  [&](const IncludeModel::Include& include) { return include.header == edit.header; });
    std::vector<UnitArc> arcs = flow_.dependents.arcs();
    std::erase(arcs, UnitArc{Flow::unit_of_file(edit.header), Flow::unit_of_file(edit.includer)});
    for (const Replacement& made : edit.replacements) {
      if (made.header == none) {
        // All that read the file now have the declaration from it.
        for (const FileId reader :
             model_.include_graph().reversed().search({&made.file, 1}, Flags(model_.needs.size(), 1)).order) {
          for (IncludeModel::Need& need : model_.needs[reader])
            need.header = need.type_name == made.type_name ? made.file : need.header;
        }
        continue;
      }
      model_.includes[made.file].push_back({made.header, made.line});
      done_.emplace(made.file, made.header);
      arcs.push_back({Flow::unit_of_file(made.header), Flow::unit_of_file(made.file)});
    }
    flow_.dependents = {flow_.unit_count(), std::move(arcs)};
  }

  IncludeModel model_;
  const Project& project_ = model_.project;
  const ByFile<Weight>& importance_;
  Flow flow_{project_.graph, Mode::file};
  Search<UnitId> first_read_ = read_by_sources();
  std::set<std::pair<FileId, FileId>> done_;  // Includes that were removed, added or turned down.
};

}  // namespace

Advice advise_on_includes(IncludeModel model, const ByFile<Weight>& importance, std::size_t most,
                          const std::function<bool(const IncludeToRemove&)>& accepts) {
  return IncludeAdviser(std::move(model), importance).run(most, accepts);
}

}  // namespace ripple
