#include <unistd.h>

#include <filesystem>
#include <memory>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/saved/run_trace.hpp"
#include "analyzer/support/tracing.hpp"
#include "reports/trace_report.hpp"
#include "src/cli/terminal.hpp"
#include "src/commands/commands.hpp"

namespace ripple {
namespace {

struct TraceArguments {
  Text folder;
  Text format;
  Number top;
};

Exit run(const TraceArguments& arguments) {
  const std::string& folder = *arguments.folder;
  Texts paths = std::filesystem::is_regular_file(folder) ? Texts{folder} : files_below(folder, {".jsonl"});
  // This run may be traced into the same folder.
  std::erase_if(paths, [](const std::filesystem::path& path) {
    return TraceSink::active != nullptr &&
           path.filename().native().starts_with(std::to_string(getpid()) + '-');
  });
  if (paths.empty())
    throw Error("this folder has no .jsonl traces", "Run a command with RIPPLE_TRACE_DIR set to it first.",
                {folder});
  const RunTrace trace = load_run_trace(paths);
  print_result(
      format_trace(trace, time_calls(trace), arguments.top.value_or(15), output_style(arguments.format)));
  return Exit::success;
}

}  // namespace

Command trace_command() {
  const auto arguments = std::make_shared<TraceArguments>();
  return {"trace",
          "Where a run with RIPPLE_TRACE_DIR set spent its time, and what it did twice",
          "ripple trace traces/",
          {required_argument("DIR", "A folder of traces", arguments->folder),
           format_option(arguments->format),
           {"--top", "N", "The most rows in each list of the text (default: 15)", &arguments->top}},
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
