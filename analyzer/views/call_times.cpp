#include "analyzer/views/call_times.hpp"

#include <algorithm>

#include "analyzer/algorithms/adjacency.hpp"
#include "analyzer/support/string_table.hpp"

namespace ripple {
namespace {

// Children on other threads run alongside, and take nothing from their parent.
Nanoseconds exclusive_time(const std::vector<Call>& calls, const Call& call, Adjacency::Row children) {
  std::vector<std::pair<Nanoseconds, Nanoseconds>> busy;
  for (const Vertex index : children) {
    const Call& child = calls[index];
    if (child.thread == call.thread && child.end)
      busy.emplace_back(child.begin, std::min(*child.end, *call.end));
  }
  std::ranges::sort(busy);
  Nanoseconds time = *call.end - call.begin;
  Nanoseconds covered_until = call.begin;
  for (const auto& [begin, end] : busy) {
    if (end <= std::max(begin, covered_until)) continue;
    time -= end - std::max(begin, covered_until);
    covered_until = end;
  }
  return time;
}

// By call, whether a finished call of its own group encloses it.
Flags nested_in_own_group(const std::vector<Call>& calls, const Adjacency& children,
                          const std::vector<TextId>& group_of) {
  Flags nested(calls.size());
  std::vector<std::uint32_t> open(calls.size());
  std::vector<std::pair<Vertex, bool>> stack;
  for (Vertex index = 0; index < calls.size(); ++index) {
    if (calls[index].parent == none) stack.emplace_back(index, false);
  }
  while (!stack.empty()) {
    const auto [index, leaving] = stack.back();
    stack.pop_back();
    std::uint32_t& depth = open[group_of[index]];
    if (leaving) {
      --depth;
      continue;
    }
    nested[index] = depth > 0;
    if (calls[index].end) {
      ++depth;
      stack.emplace_back(index, true);
    }
    for (const Vertex child : children[index]) stack.emplace_back(child, false);
  }
  return nested;
}

template <typename KeyOf>
std::vector<CallGroup> grouped_calls(const std::vector<Call>& calls, const Adjacency& children,
                                     KeyOf key_of) {
  Interner keys;
  std::vector<TextId> group_of(calls.size());
  std::ranges::transform(calls, group_of.begin(),
                         [&](const Call& call) { return keys.intern(key_of(call)); });
  const Flags nested = nested_in_own_group(calls, children, group_of);
  std::vector<CallGroup> groups;
  for (Vertex index = 0; index < calls.size(); ++index) {
    const Call& call = calls[index];
    if (group_of[index] == groups.size()) groups.push_back({&call});
    CallGroup& group = groups[group_of[index]];
    ++group.calls;
    if (!call.end) {
      ++group.unfinished;
      continue;
    }
    group.inclusive += nested[index] ? 0 : *call.end - call.begin;
    group.exclusive += exclusive_time(calls, call, children[index]);
    group.longest = std::max(group.longest, *call.end - call.begin);
  }
  return groups;
}

}  // namespace

CallTimes time_calls(const RunTrace& trace) {
  const std::vector<Call>& calls = trace.calls;
  std::vector<Arc> arcs;
  for (Vertex index = 0; index < calls.size(); ++index) {
    if (calls[index].parent != none) arcs.push_back({calls[index].parent, index});
  }
  const Adjacency children(static_cast<Vertex>(calls.size()), std::move(arcs));
  CallTimes times{grouped_calls(calls, children, [](const Call& call) { return call.function; }),
                  grouped_calls(calls, children, [](const Call& call) {
                    return call.function + '\n' + call.caller + '\n' + call.inputs;
                  })};
  std::erase_if(times.repeated, [](const CallGroup& group) { return group.calls < 2; });
  std::ranges::stable_sort(times.by_function, std::greater<>(), &CallGroup::exclusive);
  std::ranges::stable_sort(times.repeated, std::greater<>(), [](const CallGroup& group) {
    return group.inclusive - std::min(group.inclusive, group.longest);
  });
  return times;
}

}  // namespace ripple
