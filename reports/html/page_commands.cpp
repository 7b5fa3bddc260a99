// The commands that the page offers. Each gives the page's own answer, whatever ripple.toml prefers.
#include <fmt/format.h>

#include <algorithm>

#include "analyzer/support/text.hpp"
#include "reports/format/escape.hpp"
#include "reports/html/page_data.hpp"

namespace ripple {
namespace {

std::string shell_words(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) text.append(" ").append(shell_word(word));
  return text;
}

std::string command_start(std::string_view name, const PageRequest& request) {
  return fmt::format("ripple {} {}{}", name, request.graph == "-" ? "-" : shell_path(request.graph),
                     shell_words(request.reading_flags));
}

std::string question_flags(Question question) {
  return fmt::format(
      " --mode {}{}", name_of(question.mode),
      question.mode == Mode::signature ? fmt::format(" --edit {}", name_of(question.edit)) : "");
}

}  // namespace

std::string shell_word(std::string_view text) {
  const auto is_plain = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= '+' && c <= ':') || (c >= '@' && c <= 'Z') || c == '_';
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  if (printable(text) == text) return fmt::format("'{}'", replaced(text, "'", "'\\''"));
  // Inside $'...', a shell turns the \xNN of a printable text back into bytes.
  return fmt::format("$'{}'", printable(replaced(replaced(text, "\\", "\\\\"), "'", "\\'")));
}

std::string shell_path(std::string_view path) {
  return path.starts_with('-') ? shell_word(fmt::format("./{}", path)) : shell_word(path);
}

std::string command_to_list(const Project& project, const PageRequest& request, Question question) {
  const Graph& graph = project.graph;
  const bool counts_unlisted = std::ranges::any_of(graph.files(), [&](FileId file) {
    return project.selection.counts(file) && !project.selection.shown[file] && !graph.is_product(file);
  });
  const bool has_real_gaps =
      std::ranges::any_of(graph.gaps(), [](const Gap& gap) { return gap.kind != GapKind::caveat; });
  return command_start("affected", request) + question_flags(question) + (counts_unlisted ? " --all" : "") +
         (has_real_gaps ? " --known-only" : "");
}

std::string command_to_advise(const PageRequest& request, Question question) {
  return command_start("advise", request) + shell_words(request.counting_flags) + question_flags(question);
}

std::string command_for_cycles(const PageRequest& request) {
  return command_start("cycles", request) + question_flags({Mode::file});
}

}  // namespace ripple
