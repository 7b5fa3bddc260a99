#include "reports/tests_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "analyzer/support/lists.hpp"
#include "analyzer/support/text.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/json.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

std::string inputs_line(const Widening& widening) {
  const bool can_be_declared =
      widening.reason == Widening::unexplained || widening.reason == Widening::test_support;
  return can_be_declared ? fmt::format("\"READER\" = [{}]", trimmed(dumped(widening.file))) : "";
}

std::string describe_widening(const Widening& widening) {
  constexpr std::array reasons{
      "configures the build", "changed, and nothing says which tests read it",
      "is affected, and the test runner may load it by itself",
      "may change what any code means, and the graph cannot show how; a current graph with --base OLD would "
      "narrow that",
      "may be linked into any test, and this graph has no link steps; a build folder of CMake or Meson has "
      "them"};
  const std::string line = inputs_line(widening);
  return fmt::format(
      "every test is chosen, because {} {}{}", widening.file, reasons.at(widening.reason),
      line.empty()
          ? ""
          : ". To narrow that, name the test or file that reads it under [inputs] in ripple.toml: " + line);
}

// CTest refuses a long expression. Then names are cut short, which chooses more tests.
std::string as_regex(const Graph& graph, const TestChoice& choice) {
  constexpr std::size_t longest = 20'000;
  if (choice.chosen.empty()) return "^$";
  for (std::size_t kept = 1024; kept > 0 && choice.chosen.size() < choice.total; kept = kept * 7 / 8) {
    std::set<std::string> alternatives;
    for (const ChosenTest& chosen : choice.chosen) {
      const std::string_view name = graph.title(chosen.test);
      std::string escaped;
      for (const char& c : name.substr(0, kept)) {
        const bool is_plain = c != '\n' && c != ';' && static_cast<unsigned char>(c) >= ' ';
        escaped.append(contains("\\^$.|?*+()[]{}", {&c, 1}) ? "\\" : "").push_back(is_plain ? c : '.');
      }
      alternatives.insert(name.size() <= kept ? escaped + '$' : escaped);
    }
    if (std::string regex = fmt::format("^({})", fmt::join(alternatives, "|")); regex.size() <= longest)
      return regex;
  }
  return ".";
}

std::string tests_as_json(const Graph& graph, const TestChoice& choice) {
  Json result = json_result("tests");
  set_gaps(result, graph.gaps());
  result.update({{"total_tests", choice.total},
                 {"follows", choice.follows_symbols ? "symbols" : "files"},
                 {"widened_by", Json::array()}});
  for (const Widening& widening : choice.widenings) {
    Json& entry = result["widened_by"].emplace_back(
        Json{{"file", widening.file}, {"reason", name_of(widening.reason)}});
    if (const std::string line = inputs_line(widening); !line.empty()) entry["inputs"] = line;
  }
  return dumped_with_rows(result, "tests", choice.chosen.size(), [&](std::size_t index, Json& entry) {
    const ChosenTest& chosen = choice.chosen[index];
    entry = {
        {"name", graph.title(chosen.test)}, {"reason", name_of(chosen.reason)}, {"chain", Json::array()}};
    for (const NodeId node : chosen.chain) {
      const FileId file = graph.file_of(node);
      if (file != none)
        entry["chain"].push_back(choice.follows_symbols && chosen.reason == ChosenTest::reached
                                     ? json_node(graph, node)
                                     : Json{{"file", graph.file_name(file)}});
    }
  });
}

}  // namespace

std::vector<std::string> notes_on(const Graph& graph, const TestChoice& choice) {
  constexpr std::size_t most_named = 10;
  std::vector<std::string> notes;
  for (const Widening& widening : at_most(choice.widenings, most_named))
    notes.push_back(describe_widening(widening));
  if (choice.widenings.size() > most_named)
    notes.push_back(fmt::format("and because of {} more; --format json names them",
                                grouped(choice.widenings.size() - most_named)));
  const auto unseen =
      static_cast<std::uint64_t>(std::ranges::count(choice.chosen, ChosenTest::unseen, &ChosenTest::reason));
  if (unseen > 0 && choice.widenings.empty())
    notes.push_back(fmt::format(
        "{} chosen because the graph does not show what they run, as with a script; one is {}",
        counted(unseen, "test"),
        graph.title(std::ranges::find(choice.chosen, ChosenTest::unseen, &ChosenTest::reason)->test)));
  const bool has_used_gaps = std::ranges::count(choice.chosen, ChosenTest::gap, &ChosenTest::reason) > 0;
  for (const Gap& gap : graph.gaps()) {
    if (has_used_gaps || !gap.widens()) notes.push_back(describe_gap(gap));
  }
  return notes;
}

std::string format_tests(const Graph& graph, const TestChoice& choice, Format format, bool nul_separated) {
  if (format == Format::json) return tests_as_json(graph, choice);
  if (format == Format::regex) return as_regex(graph, choice) + '\n';
  std::string text;
  for (const ChosenTest& chosen : choice.chosen) text += as_line(graph.title(chosen.test), nul_separated);
  return text;
}

}  // namespace ripple
