// Files leave a cycle when no change can travel from them to its core, or none from the core to them. Offer a
// prize for each file that leaves and charge for each cut: the best trade is then a minimum cut. Raising
// the prize step by step finds the groups that hang on the fewest dependencies first.
#include "analyzer/advice/cut_sets.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "analyzer/algorithms/min_cut.hpp"
#include "analyzer/support/parallel.hpp"

namespace ripple {
namespace {

// By the cuts: the guessed saving for each of them.
using Proposals = std::map<std::vector<Fix>, double>;

struct LargestComponent {
  explicit LargestComponent(const Flow& flow) {
    const Components components = flow.dependents.strong_components();
    std::vector<std::uint32_t> sizes(components.count);
    for (const std::uint32_t component : components.of) ++sizes[component];
    const auto largest = static_cast<std::uint32_t>(std::ranges::max_element(sizes) - sizes.begin());
    ByUnit<Vertex> member_of(flow.unit_count(), none);
    for (const UnitId unit : flow.units()) {
      if (components.of[unit] != largest) continue;
      member_of[unit] = static_cast<Vertex>(units.size());
      units.push_back(unit);
    }
    dependents = flow.dependents.grouped(static_cast<Vertex>(units.size()), member_of);
    dependencies = dependents.reversed();
    const auto ties = [&](Vertex member) { return dependents[member].size() * dependencies[member].size(); };
    for (Vertex member = 0; member < units.size(); ++member) core = ties(member) > ties(core) ? member : core;
  }

  std::vector<UnitId> units;  // By member.
  Adjacency dependents;
  Adjacency dependencies;
  Vertex core = 0;
};

// Looks for groups that can be cut off from the core in one direction.
class Separator {
 public:
  Separator(const Plan& plan, const LargestComponent& cycle, bool upstream, std::size_t most)
      : cycle_(cycle),
        upstream_(upstream),
        most_(most),
        ways_(upstream ? cycle.dependencies : cycle.dependents),
        network_(ways_.vertex_count(), channels(plan), cycle.core) {
    double importance = 0;
    for (const UnitId unit : cycle.units) {
      const FileId file = plan.flow().file_of[unit];
      if (file != none) importance += static_cast<double>(plan.importance()[file]);
    }
    for (const UnitId unit : cycle.units) {
      const FileId file = plan.flow().file_of[unit];
      // A file leaves every member's count, or its own count loses the cycle.
      prizes_.push_back(file == none ? 0
                        : upstream ? importance * static_cast<double>(plan.project().selection.weights[file])
                                   : static_cast<double>(plan.importance()[file] * plan.count(file)));
    }
  }

  [[nodiscard]] Proposals propose() {
    Proposals proposals;
    const auto prized = std::ranges::count_if(prizes_, [](double prize) { return prize > 0; });
    double mean_prize = 0;
    for (const double prize : prizes_)
      mean_prize += prize / static_cast<double>(std::max<std::ptrdiff_t>(prized, 1));
    const double factor = ways_.arc_count() < 100'000 ? 1.4 : 6;
    for (double cuts_per_file = 1.0 / 64; prized > 0 && cuts_per_file < static_cast<double>(most_) * factor;
         cuts_per_file *= factor) {
      if (collect(leaving_side(cuts_per_file / mean_prize), proposals) > 4 * most_) break;
    }
    return proposals;
  }

 private:
  static constexpr std::int64_t one_cut = 1 << 16;
  static constexpr std::int64_t uncuttable = std::int64_t{1} << 36;

  [[nodiscard]] Fix fix_for(Arc way) const {
    const UnitId from = cycle_.units[way.from];
    const UnitId to = cycle_.units[way.to];
    return upstream_ ? Cut{to, from} : Cut{from, to};
  }

  [[nodiscard]] std::vector<Channel> channels(const Plan& plan) const {
    std::vector<Channel> all;
    all.reserve(ways_.arc_count());
    for (Vertex member = 0; member < ways_.vertex_count(); ++member) {
      for (const Vertex next : ways_[member]) {
        const Fix fix = fix_for({member, next});
        all.push_back(
            {{member, next}, plan.allows(fix) ? std::llround(plan.effort(fix) * one_cut) : uncuttable});
      }
    }
    return all;
  }

  [[nodiscard]] Flags leaving_side(double cuts_per_prize) {
    std::vector<std::int64_t> supplies;
    supplies.reserve(prizes_.size());
    for (const double prize : prizes_) supplies.push_back(std::llround(prize * cuts_per_prize * one_cut));
    return network_.source_side(supplies);
  }

  // Parts of the leaving side that do not touch are separate proposals. Returns the number of cuts in all.
  std::size_t collect(const Flags& leaves, Proposals& proposals) const {
    std::vector<Arc> inside;
    for (Vertex from = 0; from < ways_.vertex_count(); ++from) {
      for (const Vertex to : leaves[from] ? ways_[from] : Adjacency::Row()) {
        if (leaves[to]) inside.insert(inside.end(), {{from, to}, {to, from}});
      }
    }
    const Components parts = Adjacency(ways_.vertex_count(), std::move(inside)).strong_components();
    std::map<std::uint32_t, std::pair<std::vector<Fix>, double>> by_part;
    std::size_t cut_count = 0;
    for (Vertex member = 0; member < ways_.vertex_count(); ++member) {
      if (!leaves[member]) continue;
      auto& [cuts, prize] = by_part[parts.of[member]];
      prize += prizes_[member];
      for (const Vertex next : ways_[member]) {
        if (!leaves[next]) cuts.push_back(fix_for({member, next}));
        if (!leaves[next]) ++cut_count;
      }
    }
    for (const auto& [part, proposal] : by_part) {
      const auto& [cuts, prize] = proposal;
      if (cuts.size() > 1 && cuts.size() <= most_) proposals[cuts] = prize / static_cast<double>(cuts.size());
    }
    return cut_count;
  }

  const LargestComponent& cycle_;
  bool upstream_;
  std::size_t most_;
  const Adjacency& ways_;
  std::vector<double> prizes_;
  CutNetwork network_;
};

// With or without cycles, a costly file with few direct dependents can be cut off from them all.
void propose_isolations(const Plan& plan, std::size_t most, Proposals& proposals) {
  for (const FileId file : plan.project().graph.files()) {
    const UnitId unit = Flow::unit_of_file(file);
    const auto dependents = plan.flow().dependents[unit];
    if (dependents.size() < 2 || dependents.size() > most || plan.importance()[file] == 0) continue;
    std::vector<Fix> cuts;
    for (const UnitId dependent : dependents) cuts.emplace_back(Cut{unit, dependent});
    if (!std::ranges::all_of(cuts, [&](const Fix& fix) { return plan.allows(fix); })) continue;
    proposals.emplace(cuts, static_cast<double>(plan.importance()[file] * plan.count(file)) /
                                static_cast<double>(cuts.size()));
  }
}

}  // namespace

std::vector<std::vector<Fix>> propose_cut_sets(const Plan& plan, std::size_t most) {
  const LargestComponent cycle(plan.flow());
  std::array<Proposals, 2> by_direction;
  parallel_for(cycle.units.size() > 2 ? 2 : 0, plan.project().kernel.threads, [&](std::size_t direction) {
    by_direction.at(direction) = Separator(plan, cycle, direction == 1, most).propose();
  });
  Proposals& proposals = by_direction[0];
  proposals.merge(by_direction[1]);
  propose_isolations(plan, most, proposals);

  std::vector<const Proposals::value_type*> ranked;
  for (const auto& proposal : proposals) ranked.push_back(&proposal);
  std::ranges::stable_sort(ranked, std::greater<>(), &Proposals::value_type::second);
  std::vector<std::vector<Fix>> sets;
  std::ranges::transform(ranked, std::back_inserter(sets), &Proposals::value_type::first);
  return sets;
}

}  // namespace ripple
