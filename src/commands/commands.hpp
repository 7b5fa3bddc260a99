#pragma once

#include "src/cli/command.hpp"

namespace ripple {

Command report_command();
Command summary_command();
Command affected_command();
Command tests_command();
Command why_command();
Command cycles_command();
Command check_command();
Command convert_command();
Command advise_command();
Command explain_command();
Command profile_command();
Command extract_command();
Command draw_command();
Command trace_command();

inline Command ripple_program() {
  return {.name = "ripple",
          .summary = "Says what a compiler must analyze again when a file changes.",
          .example = "ripple summary dependencies.dot",
          .subcommands = {report_command(), summary_command(), affected_command(), tests_command(),
                          why_command(), cycles_command(), check_command(), convert_command(),
                          advise_command(), explain_command(), profile_command(), extract_command(),
                          draw_command(), trace_command()}};
}

}  // namespace ripple
