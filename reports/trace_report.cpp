#include "reports/trace_report.hpp"

#include <fmt/format.h>

#include "reports/format/escape.hpp"
#include "reports/format/json.hpp"
#include "reports/format/table.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

Json json_groups(const std::vector<CallGroup>& groups, bool with_inputs) {
  Json list = Json::array();
  for (const CallGroup& group : groups) {
    Json& entry = list.emplace_back(Json{{"function", group.first->function}});
    if (with_inputs) entry.update({{"caller", group.first->caller}, {"inputs", group.first->inputs}});
    entry.update({{"calls", group.calls},
                  {"unfinished", group.unfinished},
                  {"inclusive_ns", group.inclusive},
                  {"exclusive_ns", group.exclusive}});
  }
  return list;
}

std::string trace_as_json(const RunTrace& trace, const CallTimes& times) {
  Json result = json_result("trace");
  result.update({{"processes", trace.processes},
                 {"functions", json_groups(times.by_function, false)},
                 {"repeated", json_groups(times.repeated, true)}});
  for (const char* list : {"events", "missing_ends", "unknown_parents"}) result[list] = Json::array();
  for (const auto& [fields, total] : trace.events)
    result["events"].push_back({{"fields", fields}, {"count", total.count}, {"sums", total.sums}});
  for (const Call& call : trace.calls) {
    if (!call.end) result["missing_ends"].push_back({{"id", call.id}, {"function", call.function}});
    if (!call.unknown_parent.empty())
      result["unknown_parents"].push_back(
          {{"id", call.id}, {"function", call.function}, {"parent", call.unknown_parent}});
  }
  result["gaps"] = trace.gaps;
  return dumped(result);
}

std::string milliseconds(Nanoseconds time) {
  return fmt::format("{:.3f} ms", static_cast<double>(time) / 1e6);
}

Rows gap_rows(const RunTrace& trace) {
  Rows rows;
  for (const Call& call : trace.calls) {
    if (!call.end)
      rows.push_back(
          {printable(fmt::format("{} ({}) has no end, so its time is missing", call.function, call.id))});
    if (!call.unknown_parent.empty())
      rows.push_back({printable(
          fmt::format("{} ({}) has the unknown parent {}", call.function, call.id, call.unknown_parent))});
  }
  for (const std::string& gap : trace.gaps) rows.push_back({printable(gap)});
  return rows;
}

}  // namespace

std::string format_trace(const RunTrace& trace, const CallTimes& times, std::size_t most, Style style) {
  if (style.format == Format::json) return trace_as_json(trace, times);
  const auto limited = [&](std::string_view heading, Rows rows, std::string_view alignment) {
    const std::size_t hidden = rows.size() - std::min(rows.size(), most);
    rows.resize(rows.size() - hidden);
    return section(style.strong(heading), rows, alignment) +
           (hidden == 0 ? "" : fmt::format("  and {} more\n", grouped(hidden)));
  };
  Rows functions;
  for (const CallGroup& group : times.by_function) {
    functions.push_back({milliseconds(group.exclusive), milliseconds(group.inclusive),
                         counted(group.calls, "call"), printable(group.first->function)});
  }
  Rows repeated;
  for (const CallGroup& group : times.repeated) {
    repeated.push_back({counted(group.calls, "call"), milliseconds(group.inclusive),
                        printable(group.first->function), printable(group.first->caller),
                        printable(group.first->inputs)});
  }
  Rows events;
  for (const auto& [fields, total] : trace.events) {
    events.push_back({grouped(total.count), printable(fields), ""});
    for (const auto& [name, sum] : total.sums)
      events.back().back() += printable(fmt::format("{}={} ", name, sum));
  }
  return fmt::format("{} in {}\n", counted(trace.calls.size(), "call"),
                     counted(trace.processes, "trace file")) +
         limited("Exclusive and inclusive time", functions, ">>><") +
         limited("Repeated with the same caller and inputs", repeated, ">><<<") +
         limited("Events", events, "><<") + limited("Gaps", gap_rows(trace), "<");
}

}  // namespace ripple
