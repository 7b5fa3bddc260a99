// A unit *dominates* another if every way from the edit to the other goes through it. A shield on it spares
// exactly the files whose re-analyzed units it all dominates. The dominators come from the iterative method
// of Cooper, Harvey and Kennedy; Boost's would pay for the whole graph on each of a thousand small searches.
#include "analyzer/advice/bottlenecks.hpp"

#include <algorithm>
#include <utility>

namespace ripple {

void Bottlenecks::explore(const Flow& flow, Units edited, EditScope scope) {
  for (const UnitId unit : units_) {
    if (unit != none) place_of_[unit] = none;
  }
  units_.clear();
  arcs_.clear();
  const FileId source = flow.file_of[edited[0]];
  struct Visit {
    UnitId unit;
    Units dependents;
    std::size_t next;
  };
  constexpr std::uint32_t open = none - 1;
  for (std::vector<Visit> stack{{none, edited, 0}}; !stack.empty();) {
    Visit& visit = stack.back();
    if (visit.next < visit.dependents.size()) {
      const UnitId unit = visit.dependents[visit.next++];
      if (place_of_[unit] != none) continue;
      place_of_[unit] = open;
      const bool passes =
          flow.passes(unit, Change::unedited) || flow.passes(unit, flow.change_to(unit, source, scope));
      const Units dependents = passes ? flow.dependents[unit] : Units();
      for (const UnitId dependent : dependents) __builtin_prefetch(&place_of_[dependent]);
      stack.push_back({unit, dependents, 0});
      continue;
    }
    const auto place = static_cast<std::uint32_t>(units_.size());
    if (visit.unit != none) place_of_[visit.unit] = place;
    units_.push_back(visit.unit);
    for (const UnitId dependent : visit.dependents) arcs_.push_back({place, dependent});
    stack.pop_back();
  }
  for (Arc& arc : arcs_) arc.to = place_of_[UnitId(arc.to)];
}

std::uint32_t Bottlenecks::common_dominator(std::uint32_t a, std::uint32_t b) const {
  if (a == none) return b;
  while (a != b) {
    if (std::max(a, b) + 1 == units_.size()) return std::max(a, b);
    if (a < b) std::swap(a, b);
    b = dominator_[b];
  }
  return a;
}

void Bottlenecks::find_dominators() {
  dominator_.assign(units_.size(), none);
  dominator_.back() = static_cast<std::uint32_t>(units_.size() - 1);
  for (bool again = true; again;) {
    bool changed = false;
    bool has_cycle = false;
    for (auto arc = arcs_.rbegin(); arc != arcs_.rend(); ++arc) {
      const std::uint32_t dominator = common_dominator(dominator_[arc->to], arc->from);
      changed = changed || dominator != dominator_[arc->to];
      has_cycle = has_cycle || arc->to > arc->from;
      dominator_[arc->to] = dominator;
    }
    again = changed && has_cycle;
  }
}

void Bottlenecks::weigh_files(const Flow& flow, const ByFile<Weight>& weights) {
  const auto start = static_cast<std::uint32_t>(units_.size() - 1);
  for (std::uint32_t place = 0; place < start; ++place) {
    const FileId file = flow.file_of[units_[place]];
    if (file != none) meeting_of_[file] = common_dominator(meeting_of_[file], place);
  }
  behind_.assign(units_.size(), 0);
  for (std::uint32_t place = 0; place < start; ++place) {
    const FileId file = flow.file_of[units_[place]];
    if (file == none || meeting_of_[file] == none) continue;
    const std::uint32_t meeting = std::exchange(meeting_of_[file], none);
    // A shield does not spare the unit that it is on; a cut before that unit does.
    const bool in_file = flow.mode != Mode::file && meeting != start && flow.file_of[units_[meeting]] == file;
    behind_[in_file ? dominator_[meeting] : meeting] += weights[file];
  }
  for (std::uint32_t place = 0; place < start; ++place) behind_[dominator_[place]] += behind_[place];
}

// A cut spares what a unit dominates if it is the only way into that unit, loops from inside aside.
Flags Bottlenecks::places_with_other_ways() const {
  Flags has_other_way(units_.size());
  for (const Arc arc : arcs_) {
    if (has_other_way[arc.to] || arc.from == dominator_[arc.to]) continue;
    has_other_way[arc.to] = arc.from > arc.to || common_dominator(arc.to, arc.from) != arc.to;
  }
  return has_other_way;
}

Savings Bottlenecks::savings(const Flow& flow, Units edited, EditScope scope, const ByFile<Weight>& weights,
                             const std::function<bool(const Fix&)>& is_allowed) {
  explore(flow, edited, scope);
  find_dominators();
  weigh_files(flow, weights);
  const bool cuts = flow.mode == Mode::file;
  const Flags has_other_way = cuts ? places_with_other_ways() : Flags();
  Savings found{{}, behind_.back()};
  for (std::size_t place = 0; place + 1 < units_.size(); ++place) {
    const UnitId unit = units_[place];
    const UnitId before = units_[dominator_[place]];
    const bool would_hold = cuts ? !has_other_way[place] && before != none
                                 : flow.change_to(unit, flow.file_of[edited[0]], scope) != Change::signature;
    const Fix fix = cuts ? Fix(Cut{before, unit}) : Shield{unit};
    if (behind_[place] > 0 && would_hold && is_allowed(fix)) found.by_fix.emplace_back(fix, behind_[place]);
  }
  return found;
}

}  // namespace ripple
