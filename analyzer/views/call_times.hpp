// Where a traced run spent its time, and what it did twice.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analyzer/support/ids.hpp"

namespace ripple {

using Nanoseconds = std::uint64_t;

struct Call {
  std::string id;
  std::string function;
  std::string caller;  ///< FILE:LINE
  std::string inputs;
  std::uint32_t thread;  ///< Unique across processes.
  Nanoseconds begin;
  std::optional<Nanoseconds> end = {};
  std::uint32_t parent = none;
  std::string unknown_parent = {};  ///< The id of a parent that the trace lacks.
};

struct EventTotal {
  std::uint64_t count = 0;
  std::map<std::string, double> sums;  ///< Of its numeric fields.
};

struct RunTrace {
  std::size_t processes = 0;
  std::vector<Call> calls;
  std::map<std::string, EventTotal> events;  ///< By their other fields.
  std::vector<std::string> gaps;             ///< What could not be read or matched, a sentence each.
};

struct CallGroup {
  const Call* first;
  std::uint64_t calls = 0;
  std::uint64_t unfinished = 0;  ///< These add no time.
  Nanoseconds inclusive = 0;     ///< A call inside another of its group is not added again.
  Nanoseconds exclusive = 0;
  Nanoseconds longest = 0;
};

/// Both point into the trace.
struct CallTimes {
  std::vector<CallGroup> by_function;  ///< Most exclusive time first.
  std::vector<CallGroup>
      repeated;  ///< By function, caller and inputs; most time after the longest call first.
};

[[nodiscard]] CallTimes time_calls(const RunTrace& trace);

}  // namespace ripple
