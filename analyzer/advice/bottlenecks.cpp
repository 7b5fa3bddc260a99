// A unit *dominates* another if every way from the edit to the other goes through it. A shield on it spares
// exactly the files whose re-analyzed units it all dominates. The dominators come from the iterative method
// of Cooper, Harvey and Kennedy; Boost's would pay for the whole graph on each of a thousand small searches.
#include "analyzer/advice/bottlenecks.hpp"

#include <algorithm>
#include <utility>

namespace ripple {

void Savings::discount(const Fix& made) {
  const auto found = std::ranges::find(by_fix, made, &Entry::fix);
  if (found == by_fix.end()) return;
  const Weight spared = std::exchange(found->amount, 0);
  reached -= spared;
  for (std::uint32_t outer = found->within; outer != none; outer = by_fix[outer].within)
    by_fix[outer].amount -= spared;
  for (Entry& entry : std::span(found, by_fix.end())) {
    if (entry.within != none && by_fix[entry.within].amount == 0) entry.amount = 0;
  }
}

void Bottlenecks::explore(const Flow& flow, Units edited, EditScope scope) {
  for (const UnitId unit : units_) {
    if (unit != none) place_of_[unit] = none;
  }
  units_.clear();
  arcs_.clear();
  const FileId source = flow.file_of[edited[0]];
  constexpr std::uint32_t open = none - 1;
  struct Visit {
    UnitId unit;
    Units dependents;
    const Vertex* next;
  };
  std::vector<Visit> stack;
  for (Visit visit{none, edited, edited.first};;) {
    while (visit.next != visit.dependents.last && place_of_[UnitId(*visit.next)] != none) ++visit.next;
    if (visit.next != visit.dependents.last) {
      const UnitId unit(*visit.next++);
      place_of_[unit] = open;
      const bool passes =
          flow.passes(unit, Change::unedited) || flow.passes(unit, flow.change_to(unit, source, scope));
      const Units dependents = passes ? flow.dependents[unit] : Units();
      stack.push_back(visit);
      visit = {unit, dependents, dependents.first};
      continue;
    }
    const auto place = static_cast<std::uint32_t>(units_.size());
    units_.push_back(visit.unit);
    for (const UnitId dependent : visit.dependents) arcs_.push_back({place, dependent});
    if (stack.empty()) break;
    place_of_[visit.unit] = place;
    visit = stack.back();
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
      has_cycle |= arc->to > arc->from;
      if (dominator_[arc->to] == dominator_[arc->from]) continue;
      const std::uint32_t dominator = common_dominator(dominator_[arc->to], arc->from);
      changed |= dominator != dominator_[arc->to];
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
  std::vector<std::uint32_t> nearest_entry(units_.size(), none);
  for (std::size_t place = units_.size() - 1; place-- > 0;) {
    if (behind_[place] == 0) continue;
    nearest_entry[place] = nearest_entry[dominator_[place]];
    const UnitId unit = units_[place];
    const UnitId before = units_[dominator_[place]];
    const bool would_hold = cuts ? !has_other_way[place] && before != none
                                 : flow.change_to(unit, flow.file_of[edited[0]], scope) != Change::signature;
    const Fix fix = cuts ? Fix(Cut{before, unit}) : Shield{unit};
    if (!would_hold || !is_allowed(fix)) continue;
    found.by_fix.push_back({fix, nearest_entry[place], behind_[place]});
    nearest_entry[place] = static_cast<std::uint32_t>(found.by_fix.size() - 1);
  }
  return found;
}

}  // namespace ripple
