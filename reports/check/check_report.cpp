#include "reports/check/check_report.hpp"

#include <fmt/format.h>

#include "reports/check/check_json.hpp"
#include "reports/check/ci_formats.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

constexpr std::size_t most_findings = 20;

// Text and Markdown are read by people, and a pull request comment has a size limit.
std::string numbered_list(const Graph& graph, const Findings& findings, Quote quote,
                          std::string_view bullet) {
  std::string text;
  std::size_t number = 0;
  for (const Finding& finding : findings.failures) {
    if (number == most_findings) {
      return text + fmt::format("\nAnd {} more, which --format json lists.\n",
                                grouped(findings.failures.size() - number));
    }
    const std::string label = fmt::format("{}. ", ++number);
    const std::string indent = std::string(label.size(), ' ').append(bullet);
    text += fmt::format("\n{}{}.\n", label, finding.title);
    if (finding.line != 0)
      text += fmt::format("{}At {}\n", indent,
                          quote(fmt::format("{}:{}", graph.file_name(finding.file), finding.line)));
    for (const std::string& detail : finding.details) text += fmt::format("{}{}\n", indent, detail);
  }
  return text;
}

std::string check_as_text(const Graph& graph, const Findings& findings, Style style) {
  std::string text =
      (findings.failures.empty() ? style.strong(findings.headline) : style.bad(findings.headline)) + '\n';
  for (const std::string& sentence : findings.context) text += sentence + '\n';
  for (const std::string& sentence : findings.gaps) text += sentence + '\n';
  return text + numbered_list(graph, findings, printable, "");
}

std::string check_as_markdown(const Graph& graph, const Findings& findings) {
  std::string text = fmt::format("### {}\n", findings.headline);
  for (const auto* sentences : {&findings.context, &findings.gaps}) {
    for (const std::string& sentence : *sentences) text += fmt::format("\n{}\n", sentence);
  }
  return text + numbered_list(graph, findings, markdown_code, "- ");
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
      return junit_report(project.graph, findings);
    default:
      return check_as_text(project.graph, findings, style);
  }
}

}  // namespace ripple
