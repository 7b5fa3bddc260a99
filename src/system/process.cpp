#include "src/system/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace ripple {
namespace {

// Each child leads a process group, so that what it starts can be ended with it. 0 is a free place.
std::array<std::atomic<pid_t>, 1024> children{};

void replace_child(pid_t old_id, pid_t new_id) {
  for (std::atomic<pid_t>& place : children) {
    if (pid_t expected = old_id; place.compare_exchange_strong(expected, new_id)) return;
  }
}

struct Pipe {
  Pipe() {
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close(ends[0]);
    close_writing_end();
  }
  void close_writing_end() {
    if (ends[1] >= 0) close(ends[1]);
    ends[1] = -1;
  }

  std::array<int, 2> ends{-1, -1};
};

std::vector<char*> c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

std::vector<std::string> full_environment(const std::vector<std::string>& overrides) {
  std::vector<std::string> entries = overrides;
  std::erase_if(entries, [](const std::string& entry) { return entry.find('=') == std::string::npos; });
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view inherited = *entry;
    const auto name_in = [](std::string_view setting) { return setting.substr(0, setting.find('=')); };
    if (std::ranges::find(overrides, name_in(inherited), name_in) == overrides.end()) {
      entries.emplace_back(inherited);
    }
  }
  return entries;
}

// Returns the child's id, or -1.
pid_t spawn(const Process& process, const Pipe& out, const Pipe& err) {
  // A file in memory takes all the input at once, where a pipe would block.
  const int input = memfd_create("input", MFD_CLOEXEC);
  const bool has_input =
      pwrite(input, process.input.data(), process.input.size(), 0) == std::ssize(process.input);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out.ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, err.ends[1], STDERR_FILENO);
  if (!process.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, process.folder.c_str());

  // Ripple ignores these, and a child would inherit that.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t restored;
  sigemptyset(&restored);
  sigaddset(&restored, SIGPIPE);
  sigaddset(&restored, SIGXFSZ);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);

  std::vector<std::string> arguments = process.arguments;
  std::vector<std::string> environment = full_environment(process.environment);
  pid_t child = -1;
  const bool started =
      has_input && 0 == posix_spawnp(&child, arguments.front().c_str(), &actions, &attributes,
                                     c_strings(arguments).data(), c_strings(environment).data());
  if (started) replace_child(0, child);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(input);
  return started ? child : -1;
}

// Both at once: a child blocks when either pipe is full.
void collect_output(const Process& process, const Pipe& out, const Pipe& err, ProcessResult& result) {
  std::array<pollfd, 2> sources{{{out.ends[0], POLLIN, 0}, {err.ends[0], POLLIN, 0}}};
  std::vector<char> buffer(std::size_t{1} << 16U);
  while (sources[0].fd >= 0 || sources[1].fd >= 0) {
    if (poll(sources.data(), sources.size(), -1) < 0) continue;
    for (pollfd& source : sources) {
      if (source.revents == 0) continue;
      const ssize_t size = read(source.fd, buffer.data(), buffer.size());
      if (size > 0)
        (&source == sources.data() ? result.out : result.err)
            .append(buffer.data(), static_cast<std::size_t>(size));
      if (size > 0 && &source != sources.data() && process.watch_errors) process.watch_errors(result.err);
      if (size == 0 || (size < 0 && errno != EINTR)) source.fd = -1;
    }
  }
}

}  // namespace

ProcessResult run_process(const Process& process, Caller caller) {
  const Span span("run_process", caller, [&] {
    return TraceFields{{"program", process.arguments.front()}, {"input", process.arguments.back()}};
  });
  Pipe out;
  Pipe err;
  const pid_t child = spawn(process, out, err);
  ProcessResult result{.started = child >= 0};
  if (!result.started) return result;
  out.close_writing_end();
  err.close_writing_end();
  collect_output(process, out, err, result);
  int status = -1;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  replace_child(child, 0);
  result.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return result;
}

void end_child_processes() {
  for (const pid_t child : children) {
    if (child > 0) kill(-child, SIGTERM);
  }
}

}  // namespace ripple
