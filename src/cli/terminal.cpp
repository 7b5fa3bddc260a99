#include "src/cli/terminal.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "reports/format/escape.hpp"
#include "reports/format/gaps.hpp"
#include "src/cli/progress.hpp"
#include "src/system/environment.hpp"

namespace ripple {
namespace {

bool wants_color(int descriptor) {
  return isatty(descriptor) != 0 && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

}  // namespace

bool input_is_redirected() {
  struct stat status {};
  return fstat(STDIN_FILENO, &status) == 0 && !S_ISCHR(status.st_mode);
}

Option format_option(Text& target, const std::vector<Format>& more) {
  Texts choices{"text", "json"};
  for (const Format format : more) choices.emplace_back(name_of(format));
  return {"--format", "", "How to write the result (default: text)", &target, choices};
}

Style output_style(const Text& format) {
  const Format chosen_format = chosen<Format>(format).value_or(Format::text);
  return {chosen_format, chosen_format == Format::text && wants_color(STDOUT_FILENO)};
}

void print_result(std::string_view text) {
  const auto paused = Progress::pause();
  const bool written =
      std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
  if (written || errno == EPIPE) return;
  throw Error("cannot write the result: " + std::generic_category().message(errno),
              "Check where the output goes.");
}

void print_verbatim(std::string_view text) {
  const auto paused = Progress::pause();
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void print_note(std::string_view text) { print_verbatim(fmt::format("ripple: {}\n", printable(text))); }

void print_gaps(std::span<const Gap> gaps) {
  for (const std::string& sentence : gap_sentences(gaps)) {
    if (sentence != known_part_notice) print_note(sentence);
  }
}

void print_result(std::string_view text, std::span<const Gap> gaps) {
  if (isatty(STDOUT_FILENO) == 0) print_gaps(gaps);
  print_result(text);
}

Feedback terminal_feedback() { return {print_note, Progress::show, print_verbatim}; }

void print_error(const Error& error) {
  const Location& location = error.location();
  std::string place = location.file;
  if (location.line != 0) place += fmt::format(":{}", location.line);
  if (!place.empty()) place += ": ";
  const Style style{Format::text, wants_color(STDERR_FILENO)};
  print_verbatim(fmt::format("ripple: {} {}\n  {}\n", style.bad("error:"), printable(place + error.what()),
                             printable(error.remedy())));
}

}  // namespace ripple
