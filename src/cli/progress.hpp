// A line on standard error that says what is being done: only on a terminal, and only after a second.
#pragma once

#include <atomic>
#include <future>
#include <mutex>
#include <string>

namespace ripple {

/// Made on the main thread. The innermost one that lives is shown.
class Progress {
 public:
  /// With a `total`, the line also counts calls of `advance`.
  explicit Progress(std::string activity, std::size_t total = 0);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance() { ++done_; }

  /// Erases the line, and keeps it away while the result lives.
  [[nodiscard]] static std::unique_lock<std::mutex> pause();

 private:
  void show_until_finished();

  static inline std::mutex mutex;
  static inline Progress* innermost = nullptr;
  static inline bool is_shown = false;

  std::string activity_;
  std::size_t total_;
  Progress* outer_ = nullptr;
  std::atomic<std::size_t> done_ = 0;
  std::promise<void> finished_;
  std::future<void> display_;
};

}  // namespace ripple
