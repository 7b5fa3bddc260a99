// Chrome trace events. tsc's `X` events are samples, and are not added.
// tsc's phases can nest, and then the inner one's time is taken from the outer.
#include <cmath>
#include <map>

#include "analyzer/loaders/io/json_file.hpp"
#include "analyzer/loaders/profiles/timings.hpp"
#include "analyzer/support/error.hpp"

namespace ripple {
namespace {

Weight rounded(double microseconds) { return static_cast<Weight>(std::llround(std::max(microseconds, 0.0))); }

std::string argument_of(const nlohmann::json& event, const char* name) {
  return event.contains("args") && event["args"].is_object() ? event["args"].value(name, "") : "";
}

std::optional<Timing> clang_compile(const nlohmann::json& events) {
  std::optional<Timing> compile;
  std::string source;
  for (const nlohmann::json& event : events) {
    const std::string name = event.value("name", "");
    if (name == "ExecuteCompiler") compile = {"", rounded(event.at("dur").get<double>())};
    if (name == "OptModule") source = argument_of(event, "detail");
  }
  if (compile) compile->path = source;
  return compile;
}

// Since clang 19, a header has an event for its start and the next one for its end.
std::vector<Timing> clang_headers(const nlohmann::json& events) {
  std::vector<Timing> timings;
  double started = 0;
  for (const nlohmann::json& event : events) {
    if (event.value("name", "") != "Source") continue;
    const std::string phase = event.value("ph", "");
    if (phase != "e") timings.push_back({argument_of(event, "detail"), rounded(event.value("dur", 0.0))});
    if (phase == "e" && !timings.empty())
      timings.back().microseconds = rounded(event.at("ts").get<double>() - started);
    started = event.value("ts", 0.0);
  }
  return timings;
}

std::vector<Timing> tsc_files(const nlohmann::json& events) {
  struct Thread {
    std::vector<std::string> open;
    double since = 0;
  };
  std::map<nlohmann::json, Thread> threads;
  std::map<std::string, double> totals;
  for (const nlohmann::json& event : events) {
    const std::string name = event.value("name", "");
    const std::string phase = event.value("ph", "");
    if (name != "createSourceFile" && name != "bindSourceFile" && name != "checkSourceFile" && name != "emit")
      continue;
    const std::string path = argument_of(event, "path");
    if (path.empty() || (phase != "B" && phase != "E")) continue;
    Thread& thread = threads[event.value("tid", nlohmann::json())];
    const double now = event.at("ts");
    if (!thread.open.empty()) totals[thread.open.back()] += now - thread.since;
    thread.since = now;
    if (phase == "B") thread.open.push_back(path);
    if (phase == "E" && !thread.open.empty()) thread.open.pop_back();
  }
  std::vector<Timing> timings;
  timings.reserve(totals.size());
  for (const auto& [path, total] : totals) timings.push_back({path, rounded(total)});
  return timings;
}

}  // namespace

CompileTimes parse_time_trace(std::string_view text, const std::string& source) {
  const std::string remedy = "Give a .ninja_log, or a trace from clang -ftime-trace or tsc --generateTrace.";
  const nlohmann::json trace = parse_json(text, source, remedy);
  try {
    const nlohmann::json& events = trace.contains("traceEvents") ? trace["traceEvents"] : trace;
    if (!events.is_array()) return {};
    return {clang_compile(events), tsc_files(events), clang_headers(events)};
  } catch (const nlohmann::json::exception&) {
    throw Error("an event in this trace lacks its name or its time", remedy, {source});
  }
}

}  // namespace ripple
