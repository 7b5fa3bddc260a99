#include "src/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>

#include "reports/escape.hpp"
#include "src/terminal.hpp"

namespace ripple {

Progress::Progress(std::string activity, std::size_t total) : activity_(std::move(activity)), total_(total) {
  if (isatty(STDERR_FILENO) == 0 || environment("TERM") == "dumb") return;
  display_ = std::async(std::launch::async, [this] { show_until_finished(); });
}

Progress::~Progress() {
  finished_.set_value();
  if (display_.valid()) display_.wait();
}

void Progress::show_until_finished() {
  constexpr std::size_t longest = 56;  // A line that wraps cannot be erased.
  const std::string activity = printable(activity_.substr(0, longest));
  const std::future<void> finished = finished_.get_future();
  int seconds = 0;
  while (finished.wait_for(std::chrono::seconds(1)) == std::future_status::timeout) {
    const std::string count = total_ == 0 ? "" : fmt::format(" {}/{}", done_.load(), total_);
    print_verbatim(fmt::format("\r\x1b[K{}{} ({} s)", activity, count, ++seconds));
  }
  if (seconds > 0) print_verbatim("\r\x1b[K");
}

}  // namespace ripple
