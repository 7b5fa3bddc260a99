#include "src/workspace/baseline_file.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/saved/saved_report.hpp"
#include "analyzer/support/text.hpp"
#include "reports/baseline_report.hpp"
#include "reports/count_report.hpp"
#include "reports/format/escape.hpp"
#include "src/workspace/file_lookup.hpp"

namespace ripple {
namespace {

// A report cannot hold every name exactly. By what it has instead: the graph's own name.
std::map<std::string, std::string, std::less<>> escaped_names(const Graph& graph) {
  std::map<std::string, std::string, std::less<>> names;
  for (const FileId file : graph.files()) {
    const std::string_view name = graph.file_name(file);
    if (printable(name) == name) continue;
    for (std::string spelling : {printable(name), as_json_keeps(name)}) {
      if (!graph.find_file(spelling)) names.emplace(std::move(spelling), name);
    }
  }
  return names;
}

Baseline match_to_files(const SavedReport& report, const Project& project, const Root& root) {
  const Graph& graph = project.graph;
  Baseline baseline{
      ByFile<std::optional<Weight>>(graph.file_count()), 0, report.total_files, {}, report.gaps};
  // Files that no count includes make no difference, so the total is taken to have had those of today.
  if (report.lists_all_rows)
    baseline.total_files += report.counts.size() + graph.total_files() -
                            project.selection.shown_files().size() - count_other_files(project);
  if (report.records_cycles) baseline.cycles.resize(graph.file_count());
  if (!report.text.empty()) baseline.text.resize(graph.file_count());
  const FileLookup lookup(graph, root);
  const auto escaped = escaped_names(graph);
  const auto file_for = [&](const std::string& name) {
    const auto real = escaped.find(name);
    return lookup.find(real == escaped.end() ? name : real->second);
  };
  for (const auto& [name, count] : report.counts) {
    const std::optional<FileId> file = file_for(name);
    if (file) baseline.counts[*file] = count;
    if (file && report.cycles.contains(name)) baseline.cycles[*file] = report.cycles.at(name);
    if (file && report.text.contains(name)) baseline.text[*file] = report.text.at(name);
    if (!file) ++baseline.removed_files;
  }
  // The saved counts lack what these files depend on, just as if they had been added since.
  for (const Gap& gap : report.gaps) {
    if (gap.kind != GapKind::not_built && gap.kind != GapKind::unreadable) continue;
    for (const std::string& name : gap.files) {
      if (const auto file = file_for(name); file && std::exchange(baseline.counts[*file], std::nullopt))
        --baseline.total_files;
    }
  }
  return baseline;
}

// Only the settings that differ from the default, as they are typed.
std::string as_flags(Question question, const SelectionRules& rules) {
  std::string flags;
  if (question.mode != Mode::file) flags += fmt::format(" --mode {}", name_of(question.mode));
  if (question.simplified().edit != EditScope::any) flags += " --edit body";
  if (rules.count != CountScope::all) flags += " --count project";
  if (rules.all_rows) flags += " --all";
  for (const auto& [flag, patterns] : {std::pair{"project", rules.project}, {"exclude", rules.exclude}}) {
    for (const std::string& pattern : patterns)
      flags += fmt::format(" --{} '{}'", flag, replaced(pattern, "'", "'\\''"));
  }
  return flags;
}

void require_same_settings(const SavedReport& report, const std::string& path, Question question,
                           SelectionRules rules) {
  if (!report.question) {
    const std::string flags = as_flags(question, rules);
    if (flags.empty()) return;
    throw Error(fmt::format("a text baseline does not record its settings, so it serves only file mode with "
                            "the default project, and this check has{}",
                            flags),
                fmt::format("If it was made with the same, convert it: ripple convert {}{} -o baseline.json",
                            path, flags),
                {path});
  }
  if (!report.has_patterns) rules = {.count = rules.count};
  const auto in_words = [](const std::string& flags) {
    return flags.empty() ? " the default settings, in file mode" : flags;
  };
  const std::string then = as_flags(*report.question, *report.selection);
  if (const std::string now = as_flags(question, rules); then != now) {
    throw Error(fmt::format("it was made with{}, and this check has{}", in_words(then), in_words(now)),
                "Use the settings that it was made with, or rewrite it with --update.", {path});
  }
}

}  // namespace

void require_same_kind(bool was_flat, const Graph& now, const std::string& path) {
  if (was_flat == now.traits().is_flat || now.file_count() == 0) return;
  throw Error(fmt::format("{} says who includes whom and {} does not, so their counts cannot be compared",
                          was_flat ? "the graph" : "it", was_flat ? "this" : "the graph"),
              "Make both in the same way: a build folder does not count the headers that a header affects.",
              {path});
}

Baseline read_baseline(const std::string& path, const Workspace& workspace, const Project& project) {
  if (path != "-" && !is_there(path))
    throw Error("there is no such baseline", "Check the path, or add --update to write it.", {path});
  const SavedReport report = load_report(path, project.in_seconds());
  if (project.in_seconds() && !report.has_seconds)
    throw Error("it has counts, and this check is in seconds",
                "Rewrite it with --update and the same --profile.", {path});
  if (report.is_flat) require_same_kind(*report.is_flat, project.graph, path);
  require_same_settings(report, path, workspace.question(), project.selection.rules);
  return match_to_files(report, project, workspace.root());
}

std::string updated_baseline(const std::string& path, const Workspace& workspace, const Project& project) {
  const std::string old_text = std::filesystem::is_regular_file(path) ? read_text(path) : "";
  if (!trimmed(old_text).empty() && !was_written_as_report(old_text))
    throw Error("this is not a baseline, and --update would overwrite it",
                "Give another name. To compare with a graph, use --base.", {path});
  const Question question = workspace.question();
  std::optional<std::vector<Cycle>> cycles;
  if (workspace.policy().no_new_cycles)
    cycles = find_cycles(Flow(project.graph, question.mode), project.selection.shown);
  const bool needs_json = project.in_seconds() || project.graph.has_roles() ||
                          !as_flags(question, project.selection.rules).empty() ||
                          std::ranges::any_of(project.graph.gaps(), &Gap::widens);
  return format_baseline(
      project, rank_project(project, question), count_other_files(project), cycles,
      needs_json || path.ends_with(".json") || is_json_report(old_text) ? Format::json : Format::text);
}

}  // namespace ripple
