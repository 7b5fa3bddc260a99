// Results go to standard output, and everything else to standard error.
#pragma once

#include <string_view>

#include "analyzer/model/gap.hpp"
#include "analyzer/support/error.hpp"
#include "reports/format/style.hpp"
#include "src/cli/command.hpp"
#include "src/system/feedback.hpp"

namespace ripple {

/// `--format`, offering text, JSON and any `more`.
[[nodiscard]] Option format_option(Text& target, const std::vector<Format>& more = {});

/// Colour is for a terminal only, and NO_COLOR turns it off.
[[nodiscard]] Style output_style(const Text& format);

/// A closed pipe is not an error: its reader has what it wanted.
void print_result(std::string_view text);
/// To standard error, unescaped: for what another program wrote.
void print_verbatim(std::string_view text);
void print_note(std::string_view text);
void print_error(const Error& error);

void print_gaps(std::span<const Gap> gaps);
/// For a result that shows `gaps`. Where it does not go to a terminal, they go to standard error as well.
void print_result(std::string_view text, std::span<const Gap> gaps);

[[nodiscard]] Feedback terminal_feedback();

/// Whether standard input is a pipe or a file, and not a terminal or nothing.
[[nodiscard]] bool input_is_redirected();

}  // namespace ripple
