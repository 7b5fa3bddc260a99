#include "src/cli/abrupt_end.hpp"
#include "src/cli/command_line.hpp"
#include "src/cli/output_file.hpp"
#include "src/cli/terminal.hpp"
#include "src/cli/trace_file.hpp"
#include "src/commands/commands.hpp"
#include "src/system/environment.hpp"

int main(int argc, char** argv) {
  using namespace ripple;
  const AbruptEnds abrupt_ends;
  watch_inputs();
  try {
    std::optional<TraceFile> trace;
    if (const std::string folder = environment("RIPPLE_TRACE_DIR"); !folder.empty()) trace.emplace(folder);
    return static_cast<int>(run_command_line(ripple_program(), {argv, static_cast<std::size_t>(argc)}));
  } catch (const Error& error) {
    print_error(error);
  } catch (const std::exception& failure) {
    print_error(
        {failure.what(), "Check the paths that you gave. If they are right, this is a fault in Ripple."});
  }
  return static_cast<int>(Exit::error);
}
