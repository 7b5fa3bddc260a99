#include "src/cli/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <utility>

#include "reports/format/escape.hpp"
#include "src/system/environment.hpp"

namespace ripple {

Progress::Progress(std::string activity) : activity_(std::move(activity)) {
  if (isatty(STDERR_FILENO) == 0 || environment("TERM") == "dumb") return;
  try {
    display_ = std::async(std::launch::async, [this] { show_until_finished(); });
  } catch (const std::system_error&) {  // The work can do without.
  }
}

Progress::~Progress() {
  finished_.set_value();
  if (display_.valid()) display_.wait();
  const auto paused = pause();
}

void Progress::show(std::string part) {
  const std::lock_guard lock(mutex);
  current_part = std::move(part);
}

std::unique_lock<std::mutex> Progress::pause() {
  std::unique_lock lock(mutex);
  if (std::exchange(is_shown, false)) std::fputs("\r\x1b[K", stderr);
  return lock;
}

void Progress::show_until_finished() {
  constexpr std::size_t longest = 56;  // A line that wraps cannot be erased.
  const std::future<void> finished = finished_.get_future();
  for (int seconds = 1; finished.wait_for(std::chrono::seconds(1)) == std::future_status::timeout;
       ++seconds) {
    const auto paused = pause();
    const std::string& shown = current_part.empty() ? activity_ : current_part;
    std::fputs(fmt::format("{} ({} s)", printable(shown.substr(0, longest)), seconds).c_str(), stderr);
    is_shown = true;
  }
}

}  // namespace ripple
