// The man page and the shell completions, made from the same descriptions as --help.
#pragma once

#include <string>
#include <vector>

#include "src/cli/command.hpp"

namespace ripple {

struct Runnable {
  std::string words;  ///< "report", or "extract crystal".
  const Command* command;
};

[[nodiscard]] std::vector<Runnable> runnable_commands(const Command& program);

[[nodiscard]] std::string man_page(const Command& program);
[[nodiscard]] std::string bash_completion(const Command& program);
[[nodiscard]] std::string zsh_completion(const Command& program);

}  // namespace ripple
