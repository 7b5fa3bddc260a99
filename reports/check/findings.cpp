#include "reports/check/findings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "analyzer/support/lists.hpp"
#include "analyzer/support/text.hpp"
#include "reports/cycle_report.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

constexpr std::size_t most_listed = 5;
constexpr std::size_t most_of_one_kind = 200;

class Writer {
 public:
  Writer(const Project& project, const Verdict& verdict, Quote quote)
      : project_(project), graph_(project.graph), verdict_(verdict), escape_(quote) {}

  Findings write() && {
    result_.headline = fmt::format("Fan-out check {} ({} mode)", verdict_.passed() ? "passed" : "failed",
                                   describe(verdict_.question));
    if (verdict_.growth) add_context(*verdict_.growth);
    if (project_.in_seconds()) result_.context.emplace_back(trimmed(weighting_notes(project_)));
    if (verdict_.blame.causes.size() > 1 && graph_.traits().is_flat) {
      result_.context.emplace_back(
          "In a build folder, each source that reads a new header is a cause. Graphs from `ripple extract "
          "includes` name the #include itself.");
    }
    if (verdict_.unknown_files > 0)
      result_.context.push_back(
          fmt::format("Gaps leave {} out of the check.", counted(verdict_.unknown_files, "file")));
    result_.gaps = gap_sentences(verdict_.gaps, escape_);
    add_limits_of_blame();
    Weight explained = verdict_.blame.added_left_out;
    for (const Cause& cause : verdict_.blame.causes) explained += cause.added;
    for (const Cause& cause : causes_for_people()) add_cause(cause, explained);
    if (verdict_.blame.causes.empty() && verdict_.grew()) add_growth(*verdict_.growth);
    if (verdict_.text && verdict_.text->is_exceeded) add_text(*verdict_.text);
    add_budgets();
    return std::move(result_);
  }

 private:
  // Services limit the size of a message, and a name can be a megabyte long.
  [[nodiscard]] std::string quoted(std::string_view name) const {
    constexpr std::size_t longest = 300;
    return name.size() <= longest ? escape_(name) : "..." + escape_(name.substr(name.size() - longest));
  }

  // The first of a long list. The rest are counted.
  template <typename Row>
  std::span<const Row> limited(const std::vector<Row>& rows) {
    result_.failures_left_out += excess(rows.size(), most_of_one_kind);
    return at_most(rows, most_of_one_kind);
  }

  void add_limits_of_blame() {
    const Blame& blame = verdict_.blame;
    if (blame.causes_left_out > 0) {
      result_.context.push_back(fmt::format("Not named below: {}, which add {} together.",
                                            counted(blame.causes_left_out, "smaller cause"),
                                            amount_with_unit(project_, blame.added_left_out)));
    }
    if (!blame.is_complete)
      result_.context.emplace_back(
          "There are more causes than were searched for. Mend these, and check again.");
  }

  [[nodiscard]] std::string file(FileId id) const { return quoted(graph_.file_name(id)); }

  [[nodiscard]] std::string unit(NodeId node) const {
    const bool by_file =
        (verdict_.question.mode == Mode::file || !names_symbols_) && graph_.file_of(node) != none;
    return by_file ? file(graph_.file_of(node)) : quoted(graph_.title(node));
  }

  template <typename Row, typename Describe>
  static std::string first_few(const std::vector<Row>& rows, Describe describe_row,
                               std::size_t most = most_listed) {
    std::vector<std::string> parts;
    for (const Row& row : at_most(rows, most)) parts.push_back(describe_row(row));
    if (rows.size() > most) parts.push_back(fmt::format("and {} more", grouped(rows.size() - most)));
    return fmt::to_string(fmt::join(parts, ", "));
  }

  [[nodiscard]] std::string changes(const std::vector<CountChange>& rows, std::size_t most) const {
    return first_few(
        rows,
        [&](const CountChange& row) {
          return fmt::format("{} ({} to {})", file(row.file), amount(project_, row.before),
                             amount(project_, row.after));
        },
        most);
  }

  void add_context(const Growth& growth) {
    result_.context.push_back(fmt::format(
        "The sum of the counts of {} went from {} to {}{}.", counted(growth.compared_files, "file"),
        amount(project_, growth.total_before), amount_with_unit(project_, growth.total_after),
        growth.total_exceeded ? ", which is past the tolerance" : ""));
    if (!growth.exceeded.empty() && !verdict_.blame.causes.empty()) {  // Otherwise the findings list them.
      result_.context.push_back(fmt::format("{} grew past the tolerance: {}.",
                                            counted(growth.exceeded.size(), "file"),
                                            changes(growth.exceeded, 3)));
    }
    if (!growth.tightenable.empty()) {
      result_.context.push_back(fmt::format("{} can be tightened with --update: {}.",
                                            counted(growth.tightenable.size(), "entry"),
                                            changes(growth.tightenable, 20)));
    }
  }

  // Where a file is several nodes only to express a producer's rules, one import is several dependencies.
  [[nodiscard]] std::vector<Cause> causes_for_people() const {
    std::vector<Cause> causes;
    std::map<std::pair<std::string, std::string>, std::size_t> index_of;
    for (const Cause& cause : verdict_.blame.causes) {
      std::size_t index = causes.size();
      if (!names_symbols_ && cause.dependency != none)
        index = index_of.try_emplace({unit(cause.node), unit(cause.dependency)}, index).first->second;
      if (index == causes.size()) {
        causes.push_back(cause);
      } else {
        causes[index].added += cause.added;
      }
    }
    std::ranges::stable_sort(causes, std::greater<>(), &Cause::added);
    return causes;
  }

  void add_cause(const Cause& cause, Weight explained) {
    const Node node = graph_.node(cause.node);
    Finding finding{growth_rule, "", {}, node.file, graph_.line_of_use(cause.node, cause.dependency)};
    if (cause.dependency == none) {
      finding.title = fmt::format("{} no longer shields its callers", unit(cause.node));
      finding.details.push_back(node.leaks.empty() ? "It lost its return type."
                                                   : fmt::format("It now leaks: {}.", quoted(node.leaks)));
    } else {
      finding.title = fmt::format("{} now depends on {}", unit(cause.node), unit(cause.dependency));
      if (verdict_.question.mode == Mode::file && node.kind != Kind::file && node.kind != Kind::text &&
          names_symbols_) {
        finding.details.push_back(fmt::format("{} uses {}.", quoted(graph_.title(cause.node)),
                                              quoted(graph_.title(cause.dependency))));
      }
    }

    finding.subject = finding.title;
    finding.title += fmt::format(
        ", which adds {} ({} of what these causes add)", amount_with_unit(project_, cause.added),
        percentage(static_cast<double>(cause.added) / static_cast<double>(std::max<Weight>(explained, 1))));
    finding.details.push_back(
        "A change now travels: " + chain(cause.chain) +
        (cause.steps_left_out == 0
             ? ""
             : fmt::format(" (part of a chain of {})", grouped(cause.chain.size() + cause.steps_left_out))));
    result_.failures.push_back(std::move(finding));
  }

  [[nodiscard]] std::string chain(const std::vector<NodeId>& nodes) const {
    constexpr std::size_t at_each_end = 4;
    std::vector<std::string> steps;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      if (index < at_each_end || index + at_each_end >= nodes.size()) {
        steps.push_back(unit(nodes[index]));
      } else if (index == at_each_end) {
        steps.push_back(fmt::format("({} more)", grouped(nodes.size() - 2 * at_each_end)));
      }
    }
    return fmt::to_string(fmt::join(steps, ", then "));
  }

  // Without a base graph the reason is unknown, but files that grew alike most likely share one.
  void add_growth(const Growth& growth) {
    std::map<Weight, std::vector<CountChange>, std::greater<>> by_amount;
    for (const CountChange& row : growth.exceeded) by_amount[row.after - row.before].push_back(row);
    result_.failures_left_out += excess(by_amount.size(), most_of_one_kind);
    for (const auto& [increase, rows] : by_amount) {
      if (result_.failures.size() == most_of_one_kind) break;
      result_.failures.push_back(
          {growth_rule,
           fmt::format("{} grew by {}", counted(rows.size(), "file"), amount_with_unit(project_, increase)),
           {changes(rows, most_listed)},
           rows.front().file});
    }
    if (by_amount.empty()) {
      result_.failures.push_back(
          {growth_rule, fmt::format("The sum of the counts grew by {}",
                                    amount_with_unit(project_, growth.total_after - growth.total_before))});
    }
  }

  void add_text(const TextGrowth& text) {
    const Weight growth = text.after - text.before;
    result_.context.push_back(
        fmt::format("The text that the sources read went from {} to {}, which is past the tolerance.",
                    in_bytes(text.before), in_bytes(text.after)));
    for (const Cause& cause : text.causes) {
      const std::string subject = fmt::format("{} now includes {}", file(graph_.file_of(cause.node)),
                                              file(graph_.file_of(cause.dependency)));
      result_.failures.push_back(
          {text_rule,
           fmt::format(
               "{}, which adds {} to read ({} of the growth)", subject, in_bytes(cause.added),
               percentage(std::min(1.0, static_cast<double>(cause.added) / static_cast<double>(growth)))),
           {},
           graph_.file_of(cause.node),
           graph_.line_of_use(cause.node, cause.dependency),
           subject});
    }
    if (!text.causes.empty()) return;
    const CountChange& most = text.grew_most;
    result_.failures.push_back({text_rule,
                                fmt::format("The sources read {} more text", in_bytes(growth)),
                                {fmt::format("{} grew most, from {} to {}. To name a new #include, compare "
                                             "two graphs from `ripple extract includes`.",
                                             file(most.file), in_bytes(most.before), in_bytes(most.after))},
                                most.file});
  }

  void add_cycle(Rule rule, std::string title, const Cycle& cycle) {
    result_.failures.push_back({rule,
                                std::move(title),
                                {"One loop: " + describe_loop(graph_, cycle.loop, escape_)},
                                cycle.loop.front()});
  }

  void add_budgets() {
    for (const ExceededBudget& budget : limited(verdict_.budgets)) {
      const auto row_text = [&](const FileCount& row) {
        return fmt::format("{} ({})", file(row.file), grouped(row.count));
      };
      result_.failures.push_back(
          {count_rule,
           fmt::format("{} over the budget of {} for {}", counted(budget.files.size(), "file"),
                       grouped(budget.most), quoted(budget.pattern)),
           {first_few(budget.files, row_text)},
           budget.files.front().file,
           0,
           budget.pattern});
    }
    if (const auto& mean = verdict_.mean) {
      result_.failures.push_back({mean_rule, fmt::format("The mean count is {:.2f}, over the budget of {}",
                                                         mean->mean, mean->most)});
    }
    for (const Cycle& cycle : limited(verdict_.large_cycles)) {
      add_cycle(cycle_size_rule,
                fmt::format("A cycle of {} is over the budget of {}", counted(cycle.files.size(), "file"),
                            grouped(verdict_.max_cycle)),
                cycle);
    }
    for (const Cycle& cycle : limited(verdict_.new_cycles)) {
      add_cycle(new_cycle_rule, fmt::format("{} form a new cycle", counted(cycle.files.size(), "file")),
                cycle);
    }
  }

  const Project& project_;
  const Graph& graph_;
  const Verdict& verdict_;
  Quote escape_;
  bool names_symbols_ = graph_.has_named_symbols();
  Findings result_;
};

}  // namespace

std::string Finding::message() const {
  return fmt::format("{}.{}{}", title, details.empty() ? "" : "\n", fmt::join(details, "\n"));
}

Findings findings_of(const Project& project, const Verdict& verdict, Quote quote) {
  return Writer(project, verdict, quote).write();
}

}  // namespace ripple
