#include "reports/check/ci_formats.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>

#include "analyzer/model/root.hpp"
#include "analyzer/support/text.hpp"
#include "reports/format/json.hpp"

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

}  // namespace

std::string github_annotations(const Graph& graph, const Findings& findings, const std::string& prefix) {
  const auto data = [](const std::string& text) {
    return percent_encoded(text, [](char c) { return c == '\n'; });
  };
  std::string text;
  for (const Finding& finding : findings.failures) {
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
  return text + fmt::format("::notice title=Ripple::{}\n",
                            data(fmt::format("{}. {}", findings.headline, fmt::join(findings.context, " "))));
}

std::string sarif_log(const Graph& graph, const Findings& findings, const std::string& prefix) {
  Json rules = Json::array();
  for (const Rule& rule : all_rules)
    rules.push_back({{"id", rule.id}, {"shortDescription", {{"text", rule.description}}}});
  Json results = Json::array();
  for (const Finding& finding : findings.failures) {
    // GitHub drops a result that has no location, so one about the whole project points to its settings.
    const std::string_view name = finding.file == none ? "ripple.toml" : graph.file_name(finding.file);
    const Json place{{"artifactLocation", {{"uri", uri_of(joined_path(prefix, name))}}},
                     {"region", {{"startLine", std::max(finding.line, 1U)}}}};
    results.push_back({{"ruleId", finding.rule.id},
                       {"level", "error"},
                       {"message", {{"text", sarif_text(finding.message())}}},
                       {"locations", Json::array({{{"physicalLocation", place}}})}});
  }
  Json notifications = Json::array();
  for (const std::string& sentence : findings.gaps)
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

std::string junit_report(const Graph& graph, const Findings& findings) {
  std::string cases;
  for (const Finding& finding : findings.failures) {
    const std::string file =
        finding.file == none
            ? ""
            : fmt::format(" file=\"{}\"", xml_text(printable(graph.file_name(finding.file))));
    cases += fmt::format(
        "    <testcase classname=\"ripple.{0}\" name=\"{1}\"{2}>\n"
        "      <failure type=\"{0}\" message=\"{1}\">{3}</failure>\n"
        "    </testcase>\n",
        finding.rule.id, xml_text(finding.title), file, xml_text(finding.message()));
  }
  if (cases.empty())
    cases = fmt::format("    <testcase classname=\"ripple\" name=\"{}\"/>\n", xml_text(findings.headline));
  if (!findings.gaps.empty())
    cases += fmt::format("    <system-out>{}</system-out>\n",
                         xml_text(fmt::to_string(fmt::join(findings.gaps, "\n"))));
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<testsuites>\n  <testsuite name=\"ripple\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n{}  "
      "</testsuite>\n</testsuites>\n",
      std::max<std::size_t>(findings.failures.size(), 1), findings.failures.size(), cases);
}

}  // namespace ripple
