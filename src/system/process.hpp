#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analyzer/support/tracing.hpp"

namespace ripple {

struct Process {
  std::vector<std::string> arguments;         ///< The first is looked up in PATH. No shell is involved.
  std::string folder = {};                    ///< Empty for the working folder.
  std::vector<std::string> environment = {};  ///< NAME=VALUE overrides what is inherited; NAME removes it.
  std::string input = {};
  /// Sees all of standard error so far, whenever there is more.
  std::function<void(std::string_view)> watch_errors = {};
};

struct ProcessResult {
  bool started = false;
  int status = -1;  ///< The exit status, or 128 plus the signal that ended it.
  std::string out;
  std::string err;

  [[nodiscard]] bool succeeded() const { return status == 0; }
};

/// Runs a program, and waits for it. Safe to call from several threads.
[[nodiscard]] ProcessResult run_process(const Process& process, Caller caller = Caller());

/// Ends the programs that are running, and all that they started. Safe to call from a signal handler.
void end_child_processes();

}  // namespace ripple
