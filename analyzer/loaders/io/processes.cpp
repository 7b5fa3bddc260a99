#include "analyzer/loaders/io/processes.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <deque>
#include <optional>
#include <utility>

#include "analyzer/support/tracing.hpp"

namespace ripple {

namespace {

class ForkedTask {
 public:
  explicit ForkedTask(const std::function<std::string()>& work);
  ForkedTask(const ForkedTask&) = delete;
  ForkedTask& operator=(const ForkedTask&) = delete;
  ~ForkedTask();

  // Absent if the work threw or died, or no process could be started.
  [[nodiscard]] std::optional<std::string> result();

 private:
  int result_file_;
  int child_ = -1;
};

ForkedTask::ForkedTask(const std::function<std::string()>& work)
    : result_file_(memfd_create("ripple", MFD_CLOEXEC)) {
  if (result_file_ >= 0) child_ = fork();
  if (child_ != 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  TraceSink::active = nullptr;  // The trace file is the parent's.
  try {
    const std::string bytes = work();
    _exit(write(result_file_, bytes.data(), bytes.size()) == std::ssize(bytes) ? 0 : 1);
  } catch (...) {
    _exit(1);
  }
}

ForkedTask::~ForkedTask() {
  if (child_ > 0) {
    kill(child_, SIGKILL);
    waitpid(child_, nullptr, 0);
  }
  if (result_file_ >= 0) close(result_file_);
}

std::optional<std::string> ForkedTask::result() {
  int status = -1;
  if (child_ < 0 || waitpid(std::exchange(child_, -1), &status, 0) < 0 || status != 0) return std::nullopt;
  std::string bytes(static_cast<std::size_t>(lseek(result_file_, 0, SEEK_END)), '\0');
  if (pread(result_file_, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) return std::nullopt;
  return bytes;
}

}  // namespace

void run_in_processes(std::size_t parts, const std::function<void(std::size_t)>& here,
                      const std::function<std::string(std::size_t)>& apart,
                      const std::function<void(std::string_view)>& take) {
  std::deque<ForkedTask> helpers;
  for (std::size_t part = 1; part < parts; ++part) helpers.emplace_back([&] { return apart(part); });
  for (std::size_t part = 0; part < parts; ++part) {
    if (const std::optional<std::string> result = part == 0 ? std::nullopt : helpers[part - 1].result()) {
      take(*result);
    } else {
      here(part);
    }
  }
}

}  // namespace ripple
