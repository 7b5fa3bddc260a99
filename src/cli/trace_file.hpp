#pragma once

#include <atomic>
#include <chrono>
#include <cstdio>
#include <mutex>
#include <string>

#include "analyzer/support/tracing.hpp"

namespace ripple {

/// While it lives, writes this process's spans and events to a new PID-TIMESTAMP.jsonl in a folder.
class TraceFile final : public TraceSink {
 public:
  /// Throws if the file cannot be made.
  explicit TraceFile(const std::string& folder);
  TraceFile(const TraceFile&) = delete;
  TraceFile& operator=(const TraceFile&) = delete;
  ~TraceFile() override;

  SpanId begin(SpanId parent, std::string_view function, Caller caller, const TraceFields& inputs) override;
  void end(SpanId span) noexcept override;
  void event(SpanId parent, Caller place, const TraceFields& fields) override;

 private:
  struct Record;
  void write(Record record);

  std::chrono::steady_clock::time_point opened_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
  std::FILE* file_ = nullptr;
  std::atomic<SpanId> last_span_ = 0;
  bool failed_ = false;
};

}  // namespace ripple
