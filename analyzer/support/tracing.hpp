// Spans and events for tracing. Without a sink, each costs one test of a pointer and builds nothing.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace ripple {

/// As a default argument, the place that a function was called from.
struct Caller {
  explicit Caller(const char* file = __builtin_FILE(), std::uint32_t line = __builtin_LINE())
      : file(file), line(line) {}

  const char* file;
  std::uint32_t line;
};

using TraceFields = std::vector<std::pair<std::string_view, std::variant<std::string, std::uint64_t>>>;
using SpanId = std::uint64_t;  ///< 0 for none.

/// Its functions are called from any thread.
class TraceSink {
 public:
  virtual ~TraceSink() = default;
  virtual SpanId begin(SpanId parent, std::string_view function, Caller caller,
                       const TraceFields& inputs) = 0;
  virtual void end(SpanId span) noexcept = 0;
  virtual void event(SpanId parent, Caller place, const TraceFields& fields) = 0;

  /// Set it before any other thread runs.
  static inline TraceSink* active = nullptr;
  /// This thread's innermost span.
  static inline thread_local SpanId current_span = 0;
};

class Span {
 public:
  template <typename MakeInputs>
  Span(std::string_view function, Caller caller, MakeInputs make_inputs) {
    if (TraceSink::active == nullptr) return;
    parent_ = TraceSink::current_span;
    id_ = TraceSink::current_span = TraceSink::active->begin(parent_, function, caller, make_inputs());
  }
  Span(const Span&) = delete;
  Span& operator=(const Span&) = delete;
  ~Span() {
    if (id_ == 0) return;
    TraceSink::active->end(id_);
    TraceSink::current_span = parent_;
  }

 private:
  SpanId id_ = 0;
  SpanId parent_ = 0;
};

template <typename MakeFields>
void trace_event(MakeFields make_fields, Caller place = Caller()) {
  if (TraceSink::active != nullptr) TraceSink::active->event(TraceSink::current_span, place, make_fields());
}

/// Tells inputs apart in a trace, where they are too large to write out.
template <typename Value>
[[nodiscard]] std::string trace_hash(const std::vector<Value>& values) {
  return std::to_string(std::hash<std::string_view>{}(
      {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)}));
}

}  // namespace ripple
