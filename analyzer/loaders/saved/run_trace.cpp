#include "analyzer/loaders/saved/run_trace.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <unordered_map>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/io/json_file.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/string_table.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

void append_field(std::string& text, const std::string& name, const nlohmann::json& value) {
  text += fmt::format("{}{}={}", text.empty() ? "" : " ", name,
                      value.is_string() ? value.get<std::string>() : value.dump());
}

class RunTraceReader {
 public:
  void read_file(const std::string& path) {
    const std::string text = read_text(path);
    require_shallow_json(text, path);
    const std::vector<std::string_view> lines = split(text, "\n");
    const std::size_t first_call = trace_.calls.size();
    ++trace_.processes;
    for (std::uint32_t index = 0; index < lines.size(); ++index) {
      if (trimmed(lines[index]).empty()) continue;
      const nlohmann::json record = nlohmann::json::parse(lines[index], nullptr, false);
      if (record.is_discarded() && index + 1 == lines.size() && index > 0) {
        trace_.gaps.push_back(fmt::format("{} ends in the middle of a record", path));
        break;
      }
      try {
        add_record(record);
      } catch (const std::exception&) {
        throw Error("this line is not a record of a trace that Ripple knows",
                    "Give the folder that RIPPLE_TRACE_DIR named, or an incan.invocations/1 trace.",
                    {path, index + 1});
      }
    }
    // Process ids are reused, so a parent is looked for in its own file first.
    link_parents(first_call, in_file_);
    everywhere_.merge(in_file_);
    in_file_.clear();
  }

  RunTrace finish() && {
    link_parents(0, everywhere_);
    return std::move(trace_);
  }

 private:
  using Ids = std::unordered_map<std::string, std::uint32_t>;

  void add_record(const nlohmann::json& record) {
    const std::string kind = record.at("kind");
    if (kind == "process" && !record.at("schema").get<std::string>().ends_with(".invocations/1"))
      throw std::invalid_argument("schema");
    if (kind != "process" && kind != "begin" && kind != "end" && kind != "event")
      trace_.gaps.push_back("a record has the unknown kind " + kind);
    if (kind == "begin") add_call(record);
    if (kind == "end") end_call(record.at("id"), record.at("time_ns"));
    if (kind == "event") add_event(record.value("fields", nlohmann::json::object()));
  }

  void add_call(const nlohmann::json& record) {
    const nlohmann::json parent = record.value("parent", nlohmann::json());
    Call call{record.at("id"),
              record.at("function"),
              "",
              "",
              threads_.intern(fmt::format("{} {}", trace_.processes, record.at("thread").dump())),
              record.at("time_ns")};
    if (record.contains("file") && record["file"].is_string())
      call.caller = fmt::format("{}:{}", record["file"].get<std::string>(),
                                record.value("line", nlohmann::json()).dump());
    if (!parent.is_null()) call.unknown_parent = parent;
    const nlohmann::json fields = record.value("fields", nlohmann::json::object());
    for (const auto& [name, value] : fields.items()) {
      if (name != "invocation_id") append_field(call.inputs, name, value);
    }
    in_file_[call.id] = static_cast<std::uint32_t>(trace_.calls.size());
    trace_.calls.push_back(std::move(call));
  }

  void end_call(const std::string& id, Nanoseconds time) {
    const auto found = in_file_.find(id);
    if (found == in_file_.end()) {
      trace_.gaps.push_back(fmt::format("{} ends, but never began", id));
    } else {
      Call& call = trace_.calls[found->second];
      call.end = std::max(time, call.begin);
    }
  }

  void add_event(const nlohmann::json& fields) {
    std::string key;
    for (const auto& [name, value] : fields.items()) {
      if (!value.is_number()) append_field(key, name, value);
    }
    EventTotal& total = trace_.events[key];
    ++total.count;
    for (const auto& [name, value] : fields.items()) {
      if (value.is_number()) total.sums[name] += value.get<double>();
    }
  }

  void link_parents(std::size_t first_call, const Ids& ids) {
    for (Call& call : std::span(trace_.calls).subspan(first_call)) {
      const auto found = call.unknown_parent.empty() ? ids.end() : ids.find(call.unknown_parent);
      if (found == ids.end()) continue;
      call.parent = found->second;
      call.unknown_parent.clear();
    }
  }

  RunTrace trace_;
  Interner threads_;
  Ids in_file_;
  Ids everywhere_;
};

}  // namespace

RunTrace load_run_trace(const std::vector<std::string>& paths) {
  RunTraceReader reader;
  for (const std::string& path : paths) reader.read_file(path);
  return std::move(reader).finish();
}

}  // namespace ripple
