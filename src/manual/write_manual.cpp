// Run by the build: writes ripple.1, ripple.bash and _ripple into the working folder.
#include "analyzer/loaders/io/atomic_write.hpp"
#include "src/commands/commands.hpp"
#include "src/manual/manual.hpp"

namespace ripple {

std::vector<Runnable> runnable_commands(const Command& program) {
  std::vector<Runnable> all;
  for (const Command& command : program.subcommands) {
    if (command.run) all.push_back({command.name, &command});
    for (const Command& inner : command.subcommands) all.push_back({command.name + ' ' + inner.name, &inner});
  }
  return all;
}

}  // namespace ripple

int main() {  // NOLINT(bugprone-exception-escape): a failure should stop the build.
  const ripple::Command program = ripple::ripple_program();
  ripple::write_atomically("ripple.1", man_page(program));
  ripple::write_atomically("ripple.bash", bash_completion(program));
  ripple::write_atomically("_ripple", zsh_completion(program));
}
