#pragma once

#include <atomic>
#include <future>
#include <string>

namespace ripple {

/// While it lives, shows what is being done on standard error: only on a terminal, and only after a second.
class Progress {
 public:
  /// With a `total`, the line also counts calls of `advance`.
  explicit Progress(std::string activity, std::size_t total = 0);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance() { ++done_; }

 private:
  void show_until_finished();

  std::string activity_;
  std::size_t total_;
  std::atomic<std::size_t> done_ = 0;
  std::promise<void> finished_;
  std::future<void> display_;
};

}  // namespace ripple
