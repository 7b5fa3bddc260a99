#include <fmt/format.h>

#include "analyzer/support/text.hpp"
#include "src/cli/options.hpp"
#include "src/manual/manual.hpp"

namespace ripple {
namespace {

std::string roff(std::string_view text) {
  return replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string man_option(const Option& option) {
  const std::string value = option.value_text();
  return fmt::format(".TP\n\\fB{}\\fR{}\n{}.\n", roff(replaced(option.all_names(), ",", ", ")),
                     value.empty() ? "" : " \\fI" + roff(value) + "\\fR", roff(option.help));
}

constexpr std::string_view closing_sections = R"(.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
.TP
.B XDG_CACHE_HOME
The folder that holds Ripple's cache, instead of ~/.cache.
.TP
.B RIPPLE_CACHE_MB
The most that loaded graphs may take there (default: 1024).
.TP
.B RIPPLE_TRACE_DIR
A folder to write a trace of the run into.
.SH FILES
.TP
.I ripple.toml
Marks the project's root, and holds options under their own names, and budgets.
.SH EXIT STATUS
0 for success, 1 if a check failed or no chain exists, 2 for bad usage or input.
.SH SEE ALSO
The manual in share/doc/ripple, and
.BR dot (1).
)";

}  // namespace

std::string man_page(const Command& program) {
  Settings settings;
  const std::vector<Option> shared = graph_options(settings);
  std::string text = fmt::format(
      ".TH RIPPLE 1 \"\" \"ripple {}\"\n.SH NAME\nripple \\- {}\n.SH SYNOPSIS\n.B ripple\n.I COMMAND\n.RI [ "
      "ARGUMENT ...]\n"
      ".SH DESCRIPTION\nRipple reads the dependency graph of a compiler or build tool. A file's count is the "
      "number of files,\n"
      "itself included, that must be analyzed again when it changes.\n.SH COMMANDS\n",
      RIPPLE_VERSION, roff(program.summary));
  for (const auto& [words, command] : runnable_commands(program)) {
    std::string arguments;
    std::string options;
    const bool reads_graph = std::ranges::count(command->options, "GRAPH", &Option::names) > 0;
    for (const Option& option : command->options) {
      const std::string name = option.names + (std::holds_alternative<Texts*>(option.target) ? "..." : "");
      if (option.is_positional()) arguments += option.required ? ' ' + name : fmt::format(" [{}]", name);
      if (!reads_graph || std::ranges::count(shared, option.names, &Option::names) == 0)
        options += man_option(option);
    }
    text += fmt::format(".SS ripple {}{}\n{}.\n.PP\n.EX\n{}\n.EE\n{}", words, arguments,
                        roff(command->summary), roff(command->example), options);
  }
  text += ".SH OPTIONS FOR EVERY COMMAND THAT READS A GRAPH\n";
  for (const Option& option : shared) text += man_option(option);
  return text.append(closing_sections);
}

}  // namespace ripple
