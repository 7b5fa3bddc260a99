#pragma once

#include <span>

#include "src/cli/command.hpp"

namespace ripple {

/// Fills in the options of the command that `arguments` choose, and runs it. Prints help if asked.
[[nodiscard]] Exit run_command_line(const Command& program, std::span<const char* const> arguments);

}  // namespace ripple
