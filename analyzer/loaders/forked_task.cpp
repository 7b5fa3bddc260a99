#include "analyzer/loaders/forked_task.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <utility>

namespace ripple {

ForkedTask::ForkedTask(const std::function<std::string()>& work)
    : result_file_(memfd_create("ripple", MFD_CLOEXEC)) {
  if (result_file_ >= 0) child_ = fork();
  if (child_ != 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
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

}  // namespace ripple
