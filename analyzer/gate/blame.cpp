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

std::size_t size_of(const Flow& flow) { return flow.unit_count() + flow.dependents.arc_count(); }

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

// One cause. It takes several cuts where a source is compiled more than once.
struct Suspect {
  std::vector<Fix> undo;
  const Evidence* evidence;
};

std::vector<Suspect> suspects_among(const Candidates& candidates, const Flow& flow) {
  const auto whole = [&](UnitId unit) {
    return flow.mode == Mode::file && flow.file_of[unit] != none ? Flow::unit_of_file(flow.file_of[unit])
                                                                 : unit;
  };
  std::vector<Suspect> suspects;
  std::map<Fix, std::size_t> index_of;
  for (const auto& [undo, evidence] : candidates) {
    const auto* const cut = std::get_if<Cut>(&undo);
    const auto [known, is_new] = index_of.try_emplace(
        cut != nullptr ? Cut{whole(cut->dependency), whole(cut->dependent)} : undo, suspects.size());
    if (is_new) suspects.push_back({{}, &evidence});
    suspects[known->second].undo.push_back(undo);
  }
  return suspects;
}

// What a cause adds alone plus what it adds on top of the others: fair to causes that only work together, and
// to causes that each would suffice. That takes two counts each, so many causes go by their credit instead.
std::vector<double> importance_of(const Versions& versions, const Ceilings& ceilings,
                                  const std::vector<Suspect>& suspects, Weight explained) {
  constexpr std::size_t most_measured = 32;
  constexpr std::size_t work_budget = 1'500'000;
  const bool measure = suspects.size() > 1 && suspects.size() <= most_measured &&
                       suspects.size() * size_of(versions.after) <= work_budget;
  const auto total_without = [&](const std::vector<Fix>& some) {
    return total_of(ceilings, versions.count(versions.after.with(some)));
  };
  std::vector<double> importance;
  for (const Suspect& suspect : suspects) {
    std::vector<Fix> others;
    for (const Suspect& other : std::span(suspects).first(measure ? suspects.size() : 0)) {
      if (&other != &suspect) others.insert(others.end(), other.undo.begin(), other.undo.end());
    }
    importance.push_back(measure ? std::max(0.5, static_cast<double>(total_without(others) + explained -
                                                                     total_without(suspect.undo)))
                                 : suspect.evidence->credit);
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
  cause.steps_left_out = evidence.steps_left_out;
  return cause;
}

}  // namespace

// Rounding the running sum makes the shares add up exactly.
std::vector<Weight> shares_of(Weight total, const std::vector<double>& importance) {
  const double whole = std::accumulate(importance.begin(), importance.end(), 0.0);
  std::vector<Weight> shares;
  double running = 0;
  Weight shared = 0;
  for (const double each : importance) {
    running += each;
    const auto so_far = static_cast<Weight>(std::llround(running / whole * static_cast<double>(total)));
    shares.push_back(so_far - std::exchange(shared, so_far));
  }
  return shares;
}

Blame find_causes(const Versions& versions, const Ceilings& ceilings, Caller caller) {
  const Span span("blame", caller, [&] { return TraceFields{{"files", ceilings.files.size()}}; });
  const BasicAdjacency<UnitId> added = added_dependencies(versions);
  ByFile<Weight> counts(versions.after.file_count);
  for (const Ceilings::File& file : ceilings.files) counts[file.change.file] = file.change.after;
  const Weight total_after = total_of(ceilings, counts);

  Candidates candidates;
  std::vector<Fix> undone;
  Flow flow = versions.after;
  Blame blame;
  constexpr std::size_t work_budget = 12'000'000;
  std::size_t searches_left = std::max<std::size_t>(12, work_budget / (size_of(flow) + 1));
  for (std::size_t wanted = flow.dependents.arc_count() < 200'000 ? 16 : 4;;
       wanted = std::min<std::size_t>(wanted * 2, 256)) {
    const std::vector<FileId> files =
        files_to_search(ceilings, counts, std::clamp<std::size_t>(searches_left, 1, wanted));
    blame.is_complete = files.empty() || searches_left > 0;
    if (!blame.is_complete) break;
    for (const FileId file : files) search_for_causes(versions, added, flow, file, candidates);
    if (candidates.size() == undone.size()) break;
    searches_left -= std::min(searches_left, files.size() + 4);  // Counting again costs a few searches.
    undone.clear();
    for (const auto& entry : candidates) undone.push_back(entry.first);
    flow = versions.after.with(undone);
    counts = versions.count(flow);
  }

  const Weight explained = total_after - total_of(ceilings, counts);
  const std::vector<Suspect> suspects = suspects_among(candidates, versions.after);
  const std::vector<Weight> shares =
      shares_of(explained, importance_of(versions, ceilings, suspects, explained));
  std::vector<std::size_t> ranked(suspects.size());
  std::iota(ranked.begin(), ranked.end(), 0);
  std::ranges::stable_sort(ranked, std::greater<>(), [&](std::size_t index) { return shares[index]; });
  constexpr std::size_t most_named = 100;
  for (const std::size_t index : ranked) {
    if (shares[index] > 0 && blame.causes.size() < most_named) {
      blame.causes.push_back(cause_for(versions, suspects[index].undo.front(), *suspects[index].evidence));
      blame.causes.back().added = shares[index];
    } else {
      ++blame.causes_left_out;
      blame.added_left_out += shares[index];
    }
  }
  return blame;
}

}  // namespace ripple
