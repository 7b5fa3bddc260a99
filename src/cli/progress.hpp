// A line on standard error that says what is being done: only on a terminal, and only after a second.
#pragma once

#include <future>
#include <mutex>
#include <string>

namespace ripple {

/// There is one at a time.
class Progress {
 public:
  explicit Progress(std::string activity);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// Shows a part of the work in place of the whole, until it is called with an empty text.
  static void show(std::string part);
  /// Erases the line, and keeps it away while the result lives.
  [[nodiscard]] static std::unique_lock<std::mutex> pause();

 private:
  void show_until_finished();

  static inline std::mutex mutex;
  static inline std::string current_part;
  static inline bool is_shown = false;

  std::string activity_;
  std::promise<void> finished_;
  std::future<void> display_;
};

}  // namespace ripple
