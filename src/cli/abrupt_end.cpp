// All here may run in a signal handler, or with no memory left, so nothing allocates.
#include "src/cli/abrupt_end.hpp"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <new>
#include <string_view>

#include "analyzer/loaders/io/atomic_write.hpp"
#include "src/cli/command.hpp"
#include "src/system/process.hpp"

namespace ripple {
namespace {

// 0 once the run is over. A forked helper has another id, and its parent speaks for it.
volatile pid_t running_process = 0;

void clean_up() {
  if (getpid() != running_process) return;
  abandon_write();
  end_child_processes();
}

[[noreturn]] void end_for_lack_of_memory() {
  constexpr std::string_view message =
      "ripple: error: out of memory\n  Allow more memory, or use a smaller graph, or fewer threads with "
      "--jobs.\n";
  clean_up();
  if (getpid() == running_process)
    static_cast<void>(write(STDERR_FILENO, message.data(), message.size()) > 0);
  _exit(static_cast<int>(Exit::error));
}

void end_by_signal(int signal) {
  // Older releases of cgraph go on with the null pointer of a failed allocation.
  if (signal == SIGSEGV && errno == ENOMEM) end_for_lack_of_memory();
  clean_up();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

AbruptEnds::AbruptEnds() {
  running_process = getpid();
  // A closed pipe or a limit on file size must fail the write, not end the program.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGSEGV}) {
    const auto earlier = std::signal(signal, end_by_signal);
    if (earlier != SIG_DFL) std::signal(signal, earlier);  // As nohup or a sanitizer set it.
  }
  std::set_new_handler(end_for_lack_of_memory);
  // Newer releases of cgraph call exit(1) instead, which would read as a failed check.
  std::atexit([] {
    if (running_process != 0) end_for_lack_of_memory();
  });
}

AbruptEnds::~AbruptEnds() { running_process = 0; }

}  // namespace ripple
