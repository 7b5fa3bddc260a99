// Suspects are the added dependencies and the lost shields. Each round takes a few files that grew too much
// and searches from each, along the paths that use the fewest suspects. No smaller set of a path's suspects
// reaches its end, so all of them matter, even if none does alone. Those on many of the paths to newly
// reached files are undone, everything is counted again, and the next round looks at what still fails.
#include "analyzer/gate/blame.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "analyzer/chain.hpp"

namespace ripple {
namespace {

// An added dependency or a lost shield, as the fix that undoes it.
using Suspect = Fix;

struct Evidence {
  double credit = 0;  // The weight of the newly reached files behind it.
  std::vector<UnitId> chain;
};

// One search from one file.
class Inquiry {
 public:
  Inquiry(const Versions& versions, const Adjacency& added, const Flow& flow, FileId source)
      : versions_(versions), added_(added), flow_(flow), source_(source) {
    search();
  }

  void accuse(std::map<Suspect, Evidence>& accused) {
    weigh_new_files();
    std::map<Suspect, std::pair<Weight, UnitId>> credits;
    Weight largest = 0;
    for (const UnitId unit : paths_.order) {
      const UnitId parent = paths_.parent[unit];
      if (behind_[unit] == 0 || parent == unit) continue;
      for (const Suspect suspect : {Suspect{parent, unit}, Suspect{parent, parent}}) {
        if (suspect.from == suspect.to ? !lost_shield(parent) : !added_.has(suspect)) continue;
        Weight& credit = credits.try_emplace(suspect, 0, example_[unit]).first->second.first;
        largest = std::max(largest, credit += behind_[unit]);
      }
    }
    for (const auto& [suspect, credit] : credits) {
      if (credit.first * 4 < largest) continue;  // If it matters, a later round finds it.
      Evidence& evidence = accused[suspect];
      evidence.credit += static_cast<double>(credit.first);
      if (evidence.chain.empty()) evidence.chain = paths_.path_to(credit.second);
    }
  }

 private:
  [[nodiscard]] Change change_of(UnitId unit) const { return flow_.change_to(unit, source_, versions_.edit); }

  [[nodiscard]] bool lost_shield(UnitId unit) const {
    const UnitId old_unit = versions_.old_unit[unit];
    return old_unit != none && !versions_.before.passes(old_unit, change_of(unit));
  }

  // Dijkstra's search with a bucket for each number of suspects.
  void search() {
    std::vector<std::uint32_t> cost(flow_.unit_count(), none);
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
        const std::span<const Vertex> added = added_[unit];
        for (const UnitId dependent : flow_.dependents[unit]) {
          offer(dependent, unit, onward + (std::ranges::binary_search(added, dependent) ? 1 : 0));
        }
      }
    }
  }

  void weigh_new_files() {
    const Spread old = spread(
        versions_.before, edits_in(versions_.old_graph, {&versions_.old_file[source_], 1}, versions_.edit));
    behind_.assign(flow_.unit_count(), 0);
    example_.assign(flow_.unit_count(), none);
    Flags seen(flow_.file_count);
    for (const UnitId unit : paths_.order) {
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
      if (example_[parent] != parent) example_[parent] = example_[*unit];
    }
  }

  const Versions& versions_;
  const Adjacency& added_;
  const Flow& flow_;
  FileId source_;
  Search paths_;
  std::vector<Weight> behind_;   // By unit: the newly reached files whose path goes through it.
  std::vector<UnitId> example_;  // By unit: the end of one such path.
};

Adjacency added_dependencies(const Versions& versions) {
  std::vector<Arc> arcs = versions.after.dependents.arcs();
  std::erase_if(arcs, [&](Arc arc) {
    const Arc old{versions.old_unit[arc.from], versions.old_unit[arc.to]};
    return old.from != none && old.to != none && versions.before.dependents.has(old);
  });
  return {versions.after.unit_count(), std::move(arcs)};
}

Weight total_of(const Ceilings& ceilings, const std::vector<Weight>& counts) {
  Weight total = 0;
  for (const Ceilings::File& file : ceilings.files) total += counts[file.change.file];
  return total;
}

// Up to `wanted` of the failing files that grew most, spread evenly over them.
std::vector<FileId> files_to_search(const Ceilings& ceilings, const std::vector<Weight>& counts,
                                    std::size_t wanted) {
  const bool total_fails = total_of(ceilings, counts) > ceilings.total;
  std::vector<FileCount> grown;
  for (const auto& [change, most] : ceilings.files) {
    const Weight count = counts[change.file];
    if (count > (total_fails ? change.before : most)) grown.push_back({change.file, count - change.before});
  }
  grown = largest_first(std::move(grown));
  while (!grown.empty() && grown.back().count * 4 < grown.front().count) grown.pop_back();
  std::vector<FileId> files(std::min(wanted, grown.size()));
  for (std::size_t index = 0; index < files.size(); ++index)
    files[index] = grown[index * grown.size() / files.size()].file;
  return files;
}

// What a cause adds alone plus what it adds on top of the others: fair to causes that only work together, and
// to causes that each would suffice. That takes two counts each, so many causes go by their credit instead.
std::vector<double> importance_of(const Versions& versions, const Ceilings& ceilings,
                                  const std::map<Suspect, Evidence>& accused,
                                  const std::vector<Suspect>& suspects, Weight explained) {
  constexpr std::size_t most_measured = 32;
  constexpr std::size_t arc_budget = 10'000'000;
  const bool measure = suspects.size() > 1 && suspects.size() <= most_measured &&
                       suspects.size() * versions.after.dependents.arc_count() <= arc_budget;
  const auto total_without = [&](const std::vector<Suspect>& some) {
    return total_of(ceilings, versions.count(versions.after.with(some)));
  };
  std::vector<double> importance;
  for (const Suspect suspect : suspects) {
    std::vector<Suspect> others = measure ? suspects : std::vector<Suspect>();
    std::erase(others, suspect);
    importance.push_back(measure ? std::max(0.5, static_cast<double>(total_without(others) + explained -
                                                                     total_without({suspect})))
                                 : accused.at(suspect).credit);
  }
  return importance;
}

Cause cause_for(const Versions& versions, Suspect suspect, const Evidence& evidence) {
  const auto nodes = [&](Arc units) { return nodes_behind(versions.new_graph, versions.after, units); };
  Cause cause =
      suspect.from == suspect.to ? Cause{suspect.from, none} : Cause{nodes(suspect).to, nodes(suspect).from};
  for (std::size_t index = 1; index < evidence.chain.size(); ++index) {
    const Arc step = nodes({evidence.chain[index - 1], evidence.chain[index]});
    if (index == 1) cause.chain.push_back(step.from);
    cause.chain.push_back(step.to);
  }
  return cause;
}

}  // namespace

std::vector<Cause> blame(const Versions& versions, const Ceilings& ceilings, Caller caller) {
  const Span span("blame", caller, [&] { return TraceFields{{"files", ceilings.files.size()}}; });
  const Adjacency added = added_dependencies(versions);
  std::vector<Weight> counts(versions.after.file_count);
  for (const Ceilings::File& file : ceilings.files) counts[file.change.file] = file.change.after;
  const Weight total_after = total_of(ceilings, counts);

  std::map<Suspect, Evidence> accused;
  std::vector<Suspect> suspects;
  Flow flow = versions.after;
  for (std::size_t wanted = flow.dependents.arc_count() < 200'000 ? 16 : 4;;
       wanted = std::min<std::size_t>(wanted * 2, 256)) {
    for (const FileId file : files_to_search(ceilings, counts, wanted))
      Inquiry(versions, added, flow, file).accuse(accused);
    if (accused.size() == suspects.size()) break;
    suspects.clear();
    for (const auto& entry : accused) suspects.push_back(entry.first);
    flow = versions.after.with(suspects);
    counts = versions.count(flow);
  }

  const Weight explained = total_after - total_of(ceilings, counts);
  const std::vector<double> importance = importance_of(versions, ceilings, accused, suspects, explained);
  const double whole = std::accumulate(importance.begin(), importance.end(), 0.0);
  std::vector<Cause> causes;
  double running = 0;  // Rounding the running sum makes the shares add up exactly.
  Weight shared = 0;
  for (const Suspect suspect : suspects) {
    running += importance[causes.size()];
    const auto so_far = static_cast<Weight>(std::llround(running / whole * static_cast<double>(explained)));
    causes.push_back(cause_for(versions, suspect, accused.at(suspect)));
    causes.back().added = so_far - std::exchange(shared, so_far);
  }
  std::ranges::stable_sort(causes, std::greater<>(), &Cause::added);
  return causes;
}

}  // namespace ripple
