#include "src/cli/trace_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "analyzer/support/error.hpp"
#include "src/cli/terminal.hpp"

namespace ripple {

struct TraceFile::Record {
  Record(std::string_view kind, nlohmann::json more) : json(std::move(more)) { json["kind"] = kind; }
  nlohmann::json json;
};

namespace {

nlohmann::json id_of(SpanId span) {
  return span == 0 ? nlohmann::json() : nlohmann::json(fmt::format("{}:span:{}", getpid(), span));
}

nlohmann::json placed(SpanId parent, Caller place, const TraceFields& fields) {
  nlohmann::json record{{"parent", id_of(parent)},
                        {"file", place.file},
                        {"line", place.line},
                        {"fields", nlohmann::json::object()}};
  for (const auto& field : fields)
    std::visit([&](const auto& value) { record["fields"][std::string(field.first)] = value; }, field.second);
  return record;
}

}  // namespace

TraceFile::TraceFile(const std::string& folder) {
  const std::chrono::nanoseconds epoch = std::chrono::system_clock::now().time_since_epoch();
  std::error_code ignored;
  std::filesystem::create_directory(folder, ignored);
  file_ = std::fopen(fmt::format("{}/{}-{}.jsonl", folder, getpid(), epoch.count()).c_str(), "wxe");
  if (file_ == nullptr) {
    throw Error("cannot write a trace here: " + std::generic_category().message(errno),
                "Set RIPPLE_TRACE_DIR to a folder that you can write to, or unset it.", {folder});
  }
  write({"process",
         {{"schema", "ripple.invocations/1"},
          {"epoch_ns", epoch.count()},
          {"parent", nullptr},
          {"executable", std::filesystem::read_symlink("/proc/self/exe", ignored).native()}}});
  active = this;
}

TraceFile::~TraceFile() {
  active = nullptr;
  std::fclose(file_);
}

// Each record is flushed, so that a killed run leaves all that it did.
void TraceFile::write(Record record) {
  record.json["pid"] = getpid();
  record.json["thread"] = fmt::format("ThreadId({})", gettid());
  record.json["time_ns"] = std::chrono::nanoseconds(std::chrono::steady_clock::now() - opened_).count();
  const std::string line = record.json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
  const std::lock_guard lock(mutex_);
  if (failed_) return;
  failed_ = std::fwrite(line.data(), 1, line.size(), file_) != line.size() || std::fflush(file_) != 0;
  if (failed_) print_note("invocation trace incomplete");
}

SpanId TraceFile::begin(SpanId parent, std::string_view function, Caller caller, const TraceFields& inputs) {
  const SpanId span = ++last_span_;
  nlohmann::json record = placed(parent, caller, inputs);
  record.update({{"id", id_of(span)}, {"function", function}});
  write({"begin", record});
  return span;
}

void TraceFile::end(SpanId span) noexcept {
  write({"end", {{"id", id_of(span)}}});
}  // NOLINT(bugprone-exception-escape): only if memory runs out.

void TraceFile::event(SpanId parent, Caller place, const TraceFields& fields) {
  write({"event", placed(parent, place, fields)});
}

}  // namespace ripple
