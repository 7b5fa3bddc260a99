// Each round takes a few files that grew too much, and searches for what each now reaches and how.
// The causes found are undone, everything is counted again, and the next round looks at what still fails.
#include "analyzer/gate/blame.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "analyzer/gate/cause_search.hpp"
#include "analyzer/impact/chain.hpp"

namespace ripple {
namespace {

BasicAdjacency<UnitId> added_dependencies(const Versions& versions) {
  std::vector<UnitArc> arcs = versions.after.dependents.arcs();
  std::erase_if(arcs, [&](UnitArc arc) {
    const UnitArc old{versions.old_unit[arc.from], versions.old_unit[arc.to]};
    return old.from != none && old.to != none && versions.before.dependents.has(old);
  });
  return {versions.after.unit_count(), std::move(arcs)};
}

Weight total_of(const Ceilings& ceilings, const ByFile<Weight>& counts) {
  Weight total = 0;
  for (const Ceilings::File& file : ceilings.files) total += counts[file.change.file];
  return total;
}

// Up to `wanted` of the failing files that grew most, spread evenly over them.
std::vector<FileId> files_to_search(const Ceilings& ceilings, const ByFile<Weight>& counts,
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
                                  const Candidates& candidates, const std::vector<Fix>& undone,
                                  Weight explained) {
  constexpr std::size_t most_measured = 32;
  constexpr std::size_t arc_budget = 10'000'000;
  const bool measure = undone.size() > 1 && undone.size() <= most_measured &&
                       undone.size() * versions.after.dependents.arc_count() <= arc_budget;
  const auto total_without = [&](const std::vector<Fix>& some) {
    return total_of(ceilings, versions.count(versions.after.with(some)));
  };
  std::vector<double> importance;
  for (const Fix& undo : undone) {
    std::vector<Fix> others = measure ? undone : std::vector<Fix>();
    std::erase(others, undo);
    importance.push_back(measure ? std::max(0.5, static_cast<double>(total_without(others) + explained -
                                                                     total_without(std::vector{undo})))
                                 : candidates.at(undo).credit);
  }
  return importance;
}

Cause cause_for(const Versions& versions, const Fix& undo, const Evidence& evidence) {
  const auto nodes = [&](UnitArc units) { return nodes_behind(versions.new_graph, versions.after, units); };
  Cause cause;
  if (const auto* cut = std::get_if<Cut>(&undo)) {
    const Use use = nodes({cut->dependency, cut->dependent});
    cause = {use.to, use.from};
  } else {
    cause = {versions.after.node_of[std::get<Shield>(undo).unit], none};
  }
  for (std::size_t index = 1; index < evidence.chain.size(); ++index) {
    const Use step = nodes({evidence.chain[index - 1], evidence.chain[index]});
    if (index == 1) cause.chain.push_back(step.from);
    cause.chain.push_back(step.to);
  }
  return cause;
}

}  // namespace

std::vector<Cause> blame(const Versions& versions, const Ceilings& ceilings, Caller caller) {
  const Span span("blame", caller, [&] { return TraceFields{{"files", ceilings.files.size()}}; });
  const BasicAdjacency<UnitId> added = added_dependencies(versions);
  ByFile<Weight> counts(versions.after.file_count);
  for (const Ceilings::File& file : ceilings.files) counts[file.change.file] = file.change.after;
  const Weight total_after = total_of(ceilings, counts);

  Candidates candidates;
  std::vector<Fix> undone;
  Flow flow = versions.after;
  for (std::size_t wanted = flow.dependents.arc_count() < 200'000 ? 16 : 4;;
       wanted = std::min<std::size_t>(wanted * 2, 256)) {
    for (const FileId file : files_to_search(ceilings, counts, wanted))
      search_for_causes(versions, added, flow, file, candidates);
    if (candidates.size() == undone.size()) break;
    undone.clear();
    for (const auto& entry : candidates) undone.push_back(entry.first);
    flow = versions.after.with(undone);
    counts = versions.count(flow);
  }

  const Weight explained = total_after - total_of(ceilings, counts);
  const std::vector<double> importance = importance_of(versions, ceilings, candidates, undone, explained);
  const double whole = std::accumulate(importance.begin(), importance.end(), 0.0);
  std::vector<Cause> causes;
  double running = 0;  // Rounding the running sum makes the shares add up exactly.
  Weight shared = 0;
  for (const Fix& undo : undone) {
    running += importance[causes.size()];
    const auto so_far = static_cast<Weight>(std::llround(running / whole * static_cast<double>(explained)));
    causes.push_back(cause_for(versions, undo, candidates.at(undo)));
    causes.back().added = so_far - std::exchange(shared, so_far);
  }
  std::ranges::stable_sort(causes, std::greater<>(), &Cause::added);
  return causes;
}

}  // namespace ripple
