#include "reports/format/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analyzer/support/text.hpp"
#include "reports/format/escape.hpp"

namespace ripple {
namespace {

std::string describe_leak(const Node& node) {
  if (node.leaks == "yield") return "yields";
  if (node.leaks == "inline") return "is inlined";
  if (node.leaks != "restriction") return fmt::format("leaks: {}", node.leaks);
  if (contains(node.returns, "|") || node.returns.ends_with('?'))
    return fmt::format("union return type {}", node.returns);
  return fmt::format("return type {} is only a restriction", node.returns);
}

std::string describe_reason(const Node& node, StepReason reason) {
  switch (reason) {
    case StepReason::signature_changed:
      return "its signature changes";
    case StepReason::no_return_type:
      return "no return type";
    case StepReason::leaks:
      return describe_leak(node);
    case StepReason::not_a_function:
      return node.kind == Kind::toplevel ? "top-level code"
                                         : fmt::format("a {} never shields", name_of(node.kind));
    case StepReason::shields:
      if (!node.shield.empty()) return fmt::format("stops here: {}", node.shield);
      return fmt::format("stops here: {}{}", node.kind == Kind::function ? "still returns " : "",
                         node.returns);
    case StepReason::only_included:
      return "stops here: it is only included, and nothing that it declares is used";
    case StepReason::not_edited:
      return "stops here: not edited";
    case StepReason::last:
    case StepReason::unconditional:
      break;
  }
  return "";
}

}  // namespace

std::string grouped(std::uint64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string grouped_tenths(double number) {
  const auto tenths = static_cast<std::uint64_t>(std::llround(number * 10));
  return fmt::format("{}.{}", grouped(tenths / 10), tenths % 10);
}

std::string counted(std::uint64_t number, std::string_view noun) {
  if (number == 1) return fmt::format("1 {}", noun);
  if (noun.ends_with('y')) return fmt::format("{} {}ies", grouped(number), noun.substr(0, noun.size() - 1));
  return fmt::format("{} {}s", grouped(number), noun);
}

std::string percentage(double share) {
  if (share > 0 && share < 0.005) return "<1%";
  return fmt::format("{:.0f}%", std::round(share < 1 ? std::min(share * 100, 99.0) : share * 100));
}

std::string in_bytes(Weight bytes) {
  const double kilobytes = static_cast<double>(bytes) / bytes_in_kilobyte;
  return kilobytes < 1000 ? grouped_tenths(kilobytes) + " kB" : grouped_tenths(kilobytes / 1000) + " MB";
}

std::string amount(const Project& project, Weight weight, Weight estimated) {
  if (!project.in_seconds()) return grouped(weight);
  const auto seconds = [](Weight microseconds) {
    const bool is_short = microseconds > 0 && microseconds < one_second / 10;
    // Half a microsecond rounds a tie up, as the page does.
    return fmt::format("{:.{}f} s", to_seconds(microseconds) + 5e-7, is_short ? 3 : 2);
  };
  if (estimated == 0) return seconds(weight);
  return fmt::format("{} ({}estimated)", seconds(weight),
                     estimated == weight ? "" : seconds(estimated) + ' ');
}

std::string weighting_notes(const Project& project) {
  std::string text;
  if (project.in_seconds()) {
    const auto measured = static_cast<std::uint64_t>(std::ranges::count(project.measured, 1));
    std::uint64_t estimated = 0;
    for (const FileId file : project.graph.files()) estimated += project.estimated_weight(file) > 0 ? 1U : 0U;
    text += fmt::format("Costs: {} measured", counted(measured, "file"));
    if (estimated > 0) text += fmt::format(", {} estimated as the median of their kind", grouped(estimated));
    const std::uint64_t free = project.graph.file_count() - measured - estimated;
    text += free == 0 ? ".\n" : fmt::format(", {} estimated at nothing, such as headers.\n", grouped(free));
  }
  if (project.history)
    text += fmt::format("Each count is multiplied by the file's changes in the last {}.\n",
                        counted(project.history->commits, "commit"));
  return text;
}

std::string describe(Question question) {
  return fmt::format("{}{}", name_of(question.mode), question.edit == EditScope::body ? " --edit body" : "");
}

std::string place_of(const Graph& graph, NodeId node, NodeId uses) {
  const Node described = graph.node(node);
  if (described.file == none) return "(no file)";
  const std::string file = printable(graph.file_name(described.file));
  const std::uint32_t line = graph.line_of_use(node, uses);
  return line == 0 ? file : fmt::format("{}:{}", file, line);
}

std::string_view unit_name(const Graph& graph, Mode mode, NodeId node) {
  const Node described = graph.node(node);
  const bool by_file = described.file != none && (mode == Mode::file || described.kind == Kind::file);
  return by_file ? graph.file_name(described.file) : described.key;
}

std::optional<std::string> return_declaration(const Graph& graph, NodeId function) {
  const Node node = graph.node(function);
  for (const Ecosystem& ecosystem : graph.metadata().ecosystems) {
    const bool applies = ecosystem.sources.empty() || ecosystem.is_code(graph.file_name(node.file));
    if (applies && !ecosystem.return_syntax.empty())
      return replaced(ecosystem.return_syntax, "{}", node.inferred);
  }
  return std::nullopt;
}

std::string describe_step(const Graph& graph, const Step& step) {
  std::string reason = describe_reason(graph.node(step.node), step.reason);
  if (step.edit.value_or(Difference::named) == Difference::named) return reason;
  if (step.edit == Difference::gap) return "may depend on anything";
  const bool exists_in_both = step.edit != Difference::added && step.edit != Difference::removed;
  const std::string edit = fmt::format("{}{}", name_of(*step.edit), exists_in_both ? " changed" : "");
  return reason.empty() || step.reason == StepReason::signature_changed ? edit
                                                                        : fmt::format("{}; {}", edit, reason);
}

std::string_view meaning_of(Question question, const Graph& graph) {
  switch (question.mode) {
    case Mode::file:
      return graph.traits().compiles_sources_apart ? "what the build tool compiles" : "follows whole files";
    case Mode::function:
      return graph.has_named_symbols() ? "follows symbols" : "follows whole files";
    case Mode::signature:
      if (graph.traits().compiles_sources_apart) return "sources that use what it declares";
      if (question.edit == EditScope::body) return "no signature edited";
      return graph.has_named_symbols() ? "stops at return types" : "follows the compiler's rules";
    case Mode::floor:
      break;
  }
  return "direct dependents only";
}

std::string amount_with_unit(const Project& project, Weight weight) {
  return project.in_seconds() ? amount(project, weight) : counted(weight, "file");
}

std::string mean_amount(const Project& project, double mean) {
  return project.in_seconds() ? amount(project, static_cast<Weight>(mean)) : grouped_tenths(mean);
}

}  // namespace ripple
