#include "reports/check/ci_formats.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/crc.hpp>
#include <cctype>

#include "analyzer/model/root.hpp"
#include "analyzer/support/lists.hpp"
#include "analyzer/support/text.hpp"
#include "reports/format/json.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

template <typename IsSpecial>
std::string percent_encoded(std::string_view text, IsSpecial is_special) {
  std::string result;
  for (const char c : text) {
    result +=
        c == '%' || is_special(c) ? fmt::format("%{:02X}", static_cast<unsigned char>(c)) : std::string(1, c);
  }
  return result;
}

std::string uri_of(const std::string& path) {
  const auto is_reserved = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) == 0 && !contains("/.-_~", {&c, 1});
  };
  return (path.starts_with('/') ? "file://" : "") + percent_encoded(path, is_reserved);
}

// In SARIF, brackets make links, and braces make placeholders.
std::string sarif_text(std::string_view text) {
  std::string result;
  for (const char c : text) {
    if (c == '[' || c == ']') result += '\\';
    if (c == '{' || c == '}') result += c;
    result += c;
  }
  return result;
}

// Empty, or a sentence with a space after it.
std::string left_out_notice(const Findings& findings, std::size_t most_shown = none) {
  const std::size_t left_out = findings.failures_left_out + excess(findings.failures.size(), most_shown);
  return left_out == 0 ? ""
                       : fmt::format("{} left out here; --format json lists more of them. ",
                                     counted(left_out, "more finding"));
}

// The gaps, and what is left out.
std::vector<std::string> remarks_on(const Findings& findings) {
  std::vector<std::string> remarks = findings.gaps;
  if (const std::string notice = left_out_notice(findings); !notice.empty())
    remarks.emplace_back(trimmed(notice));
  return remarks;
}

// Lets a service know an alert again, when its line and its figures have changed.
std::string fingerprint_of(const Finding& finding, std::string_view file) {
  const std::string identity = fmt::format("{} {} {}", finding.rule.id, file, finding.subject);
  boost::crc_32_type checksum;
  checksum.process_bytes(identity.data(), identity.size());
  return fmt::format("{:08x}:1", checksum.checksum());
}

}  // namespace

std::string github_annotations(const Graph& graph, const Findings& findings, const std::string& prefix) {
  // GitHub shows ten errors of a step, and cuts a message at 4,096 characters.
  constexpr std::size_t most_errors = 10;
  constexpr std::size_t longest_message = 4000;
  const auto data = [](const std::string& text) {
    return percent_encoded(shortened(text, longest_message), [](char c) { return c == '\n'; });
  };
  std::string text;
  for (const Finding& finding : at_most(findings.failures, most_errors)) {
    text += "::error ";
    if (finding.file != none) {
      const std::string path = printable(joined_path(prefix, graph.file_name(finding.file)));
      text += fmt::format("file={},", percent_encoded(path, [](char c) { return c == ':' || c == ','; }));
    }
    if (finding.line != 0) text += fmt::format("line={},", finding.line);
    text += fmt::format("title={}::{}\n", finding.rule.description, data(finding.message()));
  }
  if (!findings.gaps.empty())
    text += fmt::format("::warning title=The graph has gaps::{}\n",
                        data(fmt::to_string(fmt::join(findings.gaps, "\n"))));
  return text +
         fmt::format("::notice title=Ripple::{}\n",
                     data(fmt::format("{}. {}{}", findings.headline, left_out_notice(findings, most_errors),
                                      fmt::join(findings.context, " "))));
}

std::string sarif_log(const Graph& graph, const Findings& findings, const std::string& prefix) {
  Json rules = Json::array();
  for (const Rule& rule : all_rules)
    rules.push_back({{"id", rule.id},
                     {"shortDescription", {{"text", rule.description}}},
                     {"fullDescription", {{"text", rule.explanation}}},
                     {"help", {{"text", rule.help}}}});
  Json results = Json::array();
  for (const Finding& finding : findings.failures) {
    // GitHub drops a result that has no location, so one about the whole project points to its settings.
    const std::string_view name = finding.file == none ? "ripple.toml" : graph.file_name(finding.file);
    const std::uint32_t line = std::max(finding.line, 1U);
    const Json place{
        {"artifactLocation", {{"uri", uri_of(joined_path(prefix, name))}}},
        {"region", {{"startLine", line}, {"startColumn", 1}, {"endLine", line}, {"endColumn", 1}}}};
    results.push_back(
        {{"ruleId", finding.rule.id},
         {"level", "error"},
         {"message", {{"text", sarif_text(finding.message())}}},
         {"locations", Json::array({{{"physicalLocation", place}}})},
         {"partialFingerprints", {{"primaryLocationLineHash", fingerprint_of(finding, name)}}}});
  }
  Json notifications = Json::array();
  for (const std::string& sentence : remarks_on(findings))
    notifications.push_back({{"level", "warning"}, {"message", {{"text", sarif_text(sentence)}}}});
  const Json invocation{{"executionSuccessful", true}, {"toolExecutionNotifications", notifications}};
  const Json driver{{"name", "Ripple"}, {"version", RIPPLE_VERSION}, {"rules", rules}};
  return dumped(
      {{"$schema",
        "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
       {"version", "2.1.0"},
       {"runs", Json::array({{{"tool", {{"driver", driver}}},
                              {"invocations", Json::array({invocation})},
                              {"results", results}}})}});
}

std::string junit_report(const Graph& graph, const Findings& findings, const std::string& prefix) {
  std::string cases;
  for (const Finding& finding : findings.failures) {
    const std::string file =
        finding.file == none
            ? ""
            : fmt::format(" file=\"{}\"",
                          xml_text(printable(joined_path(prefix, graph.file_name(finding.file)))));
    cases += fmt::format(
        "    <testcase classname=\"ripple.{0}\" name=\"{1}\"{2}>\n"
        "      <failure type=\"{0}\" message=\"{1}\">{3}</failure>\n"
        "    </testcase>\n",
        finding.rule.id, xml_text(finding.title), file, xml_text(finding.message()));
  }
  if (cases.empty())
    cases = fmt::format("    <testcase classname=\"ripple\" name=\"{}\"/>\n", xml_text(findings.headline));
  if (const std::vector<std::string> remarks = remarks_on(findings); !remarks.empty())
    cases +=
        fmt::format("    <system-out>{}</system-out>\n", xml_text(fmt::to_string(fmt::join(remarks, "\n"))));
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<testsuites>\n  <testsuite name=\"ripple\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n{}  "
      "</testsuite>\n</testsuites>\n",
      std::max<std::size_t>(findings.failures.size(), 1), findings.failures.size(), cases);
}

}  // namespace ripple
