#include <csignal>
#include <new>

#include "src/cli/command_line.hpp"
#include "src/cli/terminal.hpp"
#include "src/cli/trace_file.hpp"
#include "src/commands/commands.hpp"
#include "src/system/environment.hpp"

int main(int argc, char** argv) {
  using namespace ripple;
  // A closed pipe or a limit on file size must fail the write, not end the program.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    std::optional<TraceFile> trace;
    if (const std::string folder = environment("RIPPLE_TRACE_DIR"); !folder.empty()) trace.emplace(folder);
    return static_cast<int>(run_command_line(ripple_program(), {argv, static_cast<std::size_t>(argc)}));
  } catch (const Error& error) {
    print_error(error);
  } catch (const std::bad_alloc&) {
    print_error({"out of memory", "Use a smaller graph, or fewer threads with --jobs."});
  } catch (const std::exception& failure) {
    print_error(
        {failure.what(), "Check the paths that you gave. If they are right, this is a fault in Ripple."});
  }
  return static_cast<int>(Exit::error);
}
