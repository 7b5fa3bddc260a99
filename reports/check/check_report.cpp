#include "reports/check/check_report.hpp"

#include <fmt/format.h>

#include "analyzer/support/lists.hpp"
#include "reports/check/check_json.hpp"
#include "reports/check/ci_formats.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

// Text and Markdown are read by people, and a comment on GitHub holds 65,536 characters.
constexpr std::size_t most_findings = 20;
constexpr std::size_t most_bytes = 60'000;

std::string with_numbered_list(std::string text, const Graph& graph, const Findings& findings, Quote quote,
                               std::string_view bullet) {
  std::size_t shown = 0;
  for (const Finding& finding : at_most(findings.failures, most_findings)) {
    const std::string label = fmt::format("{}. ", shown + 1);
    const std::string indent = std::string(label.size(), ' ').append(bullet);
    std::string item = fmt::format("\n{}{}.\n", label, finding.title);
    if (finding.line != 0)
      item += fmt::format("{}At {}\n", indent,
                          quote(fmt::format("{}:{}", graph.file_name(finding.file), finding.line)));
    for (const std::string& detail : finding.details) item += fmt::format("{}{}\n", indent, detail);
    if (text.size() + item.size() > most_bytes) break;
    text += item;
    ++shown;
  }
  const std::size_t left_out = findings.failures.size() + findings.failures_left_out - shown;
  return left_out == 0
             ? text
             : text + fmt::format("\nAnd {} more; --format json lists more of them.\n", grouped(left_out));
}

std::string check_as_text(const Graph& graph, const Findings& findings, Style style) {
  std::string text =
      (findings.failures.empty() ? style.strong(findings.headline) : style.bad(findings.headline)) + '\n';
  for (const std::string& sentence : findings.context) text += sentence + '\n';
  for (const std::string& sentence : findings.gaps) text += sentence + '\n';
  return with_numbered_list(std::move(text), graph, findings, printable, "");
}

std::string check_as_markdown(const Graph& graph, const Findings& findings) {
  std::string text = fmt::format("### {}\n", findings.headline);
  for (const auto* sentences : {&findings.context, &findings.gaps}) {
    for (const std::string& sentence : *sentences)
      text += fmt::format("\n{}\n", text.size() + sentence.size() < most_bytes / 2
                                        ? sentence
                                        : "(A long sentence is left out.)");
  }
  return with_numbered_list(std::move(text), graph, findings, markdown_code, "- ");
}

}  // namespace

std::string format_check(const Project& project, const Verdict& verdict, Style style,
                         const std::string& repository_prefix) {
  if (style.format == Format::json) return check_as_json(project, verdict);
  const Findings findings =
      findings_of(project, verdict, style.format == Format::markdown ? markdown_code : printable);
  switch (style.format) {
    case Format::markdown:
      return check_as_markdown(project.graph, findings);
    case Format::github:
      return github_annotations(project.graph, findings, repository_prefix);
    case Format::sarif:
      return sarif_log(project.graph, findings, repository_prefix);
    case Format::junit:
      return junit_report(project.graph, findings, repository_prefix);
    default:
      return check_as_text(project.graph, findings, style);
  }
}

}  // namespace ripple
