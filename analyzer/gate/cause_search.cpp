// The search follows the paths that use the fewest possible causes. No smaller set of a path's causes reaches
// its end, so all of them matter, even if none does alone.
#include "analyzer/gate/cause_search.hpp"

#include <algorithm>
#include <utility>

namespace ripple {
namespace {

class CauseSearch {
 public:
  CauseSearch(const Versions& versions, const BasicAdjacency<UnitId>& added, const Flow& flow, FileId source)
      : versions_(versions), added_(added), flow_(flow), source_(source) {
    search();
  }

  void add_to(Candidates& candidates) {
    weigh_new_files();
    std::map<Fix, std::pair<Weight, UnitId>> credits;
    Weight largest = 0;
    for (const UnitId unit : paths_.order) {
      const UnitId parent = paths_.parent[unit];
      if (behind_[unit] == 0 || parent == unit) continue;
      const auto credit = [&](const Fix& undo) {
        Weight& total = credits.try_emplace(undo, 0, unit).first->second.first;
        largest = std::max(largest, total += behind_[unit]);
      };
      if (added_.has({parent, unit})) credit(Cut{parent, unit});
      if (lost_shield(parent)) credit(Shield{parent});
    }
    for (const auto& [undo, credit] : credits) {
      if (credit.first * 4 < largest) continue;  // If it matters, a later round finds it.
      Evidence& evidence = candidates[undo];
      evidence.credit += static_cast<double>(credit.first);
      if (evidence.chain.empty()) add_chain_through(credit.second, evidence);
    }
  }

 private:
  void add_chain_through(UnitId middle, Evidence& evidence) const {
    constexpr std::size_t each_way = 25;
    std::vector<UnitId>& chain = evidence.chain = {middle};
    while (chain.size() <= each_way && paths_.parent[chain.back()] != chain.back())
      chain.push_back(paths_.parent[chain.back()]);
    std::ranges::reverse(chain);
    for (std::size_t left = each_way; left > 0 && example_[chain.back()] != chain.back(); --left)
      chain.push_back(onward_[chain.back()]);
    evidence.steps_left_out = depth_[example_[middle]] + 1 - chain.size();
  }

  [[nodiscard]] Change change_of(UnitId unit) const { return flow_.change_to(unit, source_, versions_.edit); }

  [[nodiscard]] bool lost_shield(UnitId unit) const {
    const UnitId old_unit = versions_.old_unit[unit];
    return old_unit != none && !versions_.before.passes(old_unit, change_of(unit));
  }

  // Dijkstra's search with a bucket for each number of causes.
  void search() {
    ByUnit<std::uint32_t> cost(flow_.unit_count(), none);
    std::vector<std::vector<UnitId>> buckets(1);
    paths_.parent.assign(flow_.unit_count(), none);
    const auto offer = [&](UnitId unit, UnitId parent, std::uint32_t offered) {
      if (offered >= cost[unit]) return;
      cost[unit] = offered;
      paths_.parent[unit] = parent;
      buckets.resize(std::max<std::size_t>(buckets.size(), offered + 1));
      buckets[offered].push_back(unit);
    };
    for (const Edit& edit : edits_in(versions_.new_graph, {&source_, 1}, versions_.edit)) {
      offer(flow_.unit_of[edit.node], flow_.unit_of[edit.node], 0);
    }
    for (std::uint32_t level = 0; level < buckets.size(); ++level) {
      for (std::size_t index = 0; index < buckets[level].size();
           ++index) {  // NOLINT(modernize-loop-convert): it grows.
        const UnitId unit = buckets[level][index];
        if (cost[unit] != level) continue;
        paths_.order.push_back(unit);
        if (!flow_.passes(unit, change_of(unit))) continue;
        const std::uint32_t onward = level + (lost_shield(unit) ? 1 : 0);
        const auto added = added_[unit];
        for (const UnitId dependent : flow_.dependents[unit]) {
          offer(dependent, unit,
                onward + (std::binary_search(added.first, added.last, dependent.number()) ? 1 : 0));
        }
      }
    }
  }

  void weigh_new_files() {
    const Spread old = spread(
        versions_.before, edits_in(versions_.old_graph, {&versions_.old_file[source_], 1}, versions_.edit));
    behind_.assign(flow_.unit_count(), 0);
    example_.assign(flow_.unit_count(), none);
    onward_ = example_;
    depth_.assign(flow_.unit_count(), 0);
    FileFlags seen(flow_.file_count);
    for (const UnitId unit : paths_.order) {
      if (paths_.parent[unit] != unit) depth_[unit] = depth_[paths_.parent[unit]] + 1;
      const FileId file = flow_.file_of[unit];
      if (file == none || versions_.weights[file] == 0 || std::exchange(seen[file], 1)) continue;
      if (old.affects(versions_.old_file[file])) continue;
      behind_[unit] = versions_.weights[file];
      example_[unit] = unit;
    }
    for (auto unit = paths_.order.rbegin(); unit != paths_.order.rend(); ++unit) {
      const UnitId parent = paths_.parent[*unit];
      if (parent == *unit || behind_[*unit] == 0) continue;
      behind_[parent] += behind_[*unit];
      if (example_[parent] == parent) continue;
      example_[parent] = example_[*unit];
      onward_[parent] = *unit;
    }
  }

  const Versions& versions_;
  const BasicAdjacency<UnitId>& added_;
  const Flow& flow_;
  FileId source_;
  Search<UnitId> paths_;
  ByUnit<Weight> behind_;   // The newly reached files whose path goes through it.
  ByUnit<UnitId> example_;  // The end of one such path.
  ByUnit<UnitId> onward_;   // The next step on it.
  ByUnit<std::uint32_t> depth_;
};

}  // namespace

void search_for_causes(const Versions& versions, const BasicAdjacency<UnitId>& added, const Flow& flow,
                       FileId source, Candidates& candidates) {
  CauseSearch(versions, added, flow, source).add_to(candidates);
}

}  // namespace ripple
