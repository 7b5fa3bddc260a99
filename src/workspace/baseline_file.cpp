#include "src/workspace/baseline_file.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "analyzer/impact/summary.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/saved/saved_report.hpp"
#include "analyzer/model/root.hpp"
#include "analyzer/support/text.hpp"
#include "reports/count_report.hpp"
#include "reports/format/escape.hpp"
#include "reports/format/wording.hpp"
#include "src/cli/terminal.hpp"

namespace ripple {
namespace {

Baseline match_to_files(const SavedReport& report, const Graph& graph) {
  Baseline baseline{std::vector<std::optional<Weight>>(graph.file_count()), 0, report.total_files};
  if (!report.cycles.empty()) baseline.cycles.resize(graph.file_count());
  std::map<std::string, FileId, std::less<>> escaped_names;
  for (FileId file = 0; file < graph.file_count(); ++file) {
    const std::string_view name = graph.file_name(file);
    if (printable(name) == name) continue;
    escaped_names.emplace(printable(name), file);
    escaped_names.emplace(as_json_keeps(name), file);
  }
  for (const auto& [name, count] : report.counts) {
    std::optional<FileId> file = graph.find_file(name);
    if (const auto escaped = escaped_names.find(name); !file && escaped != escaped_names.end())
      file = escaped->second;
    if (!file) file = graph.find_file(normal_path(name));
    if (file) baseline.counts[*file] = count;
    if (file && report.cycles.contains(name)) baseline.cycles[*file] = report.cycles.at(name);
    if (!file) ++baseline.removed_files;
  }
  return baseline;
}

Error other_question(const std::string& path, const std::string& problem) {
  return {problem,
          "Use the flags that the baseline was made with, or rewrite it with --update. JSON records its "
          "mode; text does not.",
          {path}};
}

// Against a wider mode's counts, a regression would pass unseen. A finer mode's make the check fail anyway,
// and can be what the counts were before a real regression.
void guess_text_mode(const std::string& path, const Project& project, const Baseline& baseline,
                     Question question) {
  const Question fitting = best_fitting_question(project, baseline, question);
  const std::vector<Question> widest_first = supported_questions(project.graph);
  if (std::ranges::find(widest_first, fitting) < std::ranges::find(widest_first, question)) {
    throw other_question(path, fmt::format("its counts look like {} mode, and this check is in {} mode",
                                           describe(fitting), describe(question)));
  }
  if (fitting != question && project.graph.symbol_count() > 0) {
    print_note(
        fmt::format("a text baseline does not record its mode, and {} fits {} mode better than {} mode", path,
                    describe(fitting), describe(question)));
  }
}

}  // namespace

void require_same_kind(const Provenance& before, const Provenance& now, const std::string& path) {
  if (before.format.empty() || before.is_flat() == now.is_flat()) return;
  throw Error(fmt::format("it was read as {} and the graph as {}, so their counts cannot be compared",
                          before.format, now.format),
              "Make both in the same way: a build folder does not count the headers that a header affects.",
              {path});
}

Baseline read_baseline(const std::string& path, const Project& project, Question question) {
  if (path != "-" && !is_there(path))
    throw Error("there is no such baseline", "Check the path, or add --update to write it.", {path});
  const SavedReport report = load_report(path, project.in_seconds());
  if (project.in_seconds() && !report.has_seconds)
    throw Error("it has counts, and this check is in seconds",
                "Rewrite it with --update and the same --profile.", {path});
  require_same_kind({report.format}, project.graph.provenance(), path);
  Baseline baseline = match_to_files(report, project.graph);
  question = question.simplified();
  if (!report.question) {
    guess_text_mode(path, project, baseline, question);
  } else if (report.question->simplified() != question || report.count != project.selection.count) {
    throw other_question(
        path, fmt::format("it is for --mode {} --count {}, and this check is for --mode {} --count {}",
                          describe(*report.question), name_of(*report.count), describe(question),
                          name_of(project.selection.count)));
  }
  return baseline;
}

void update_baseline(const std::string& path, const Project& project, Question question, bool with_cycles) {
  const std::string old_text = std::filesystem::is_regular_file(path) ? read_text(path) : "";
  if (contains(old_text, "digraph") && trimmed(old_text).ends_with('}') && !is_json_report(old_text)) {
    throw Error("this is a graph, which --update would overwrite", "To compare with a graph, use --base.",
                {path});
  }
  Ranking ranking = rank_project(project, question);
  if (with_cycles) {
    ranking.cycles.resize(project.graph.file_count());
    const std::vector<Cycle> cycles =
        find_cycles(Flow(project.graph, question.mode), project.selection.shown);
    for (std::uint32_t index = 0; index < cycles.size(); ++index) {
      for (const FileId file : cycles[index].files) ranking.cycles[file].push_back(index + 1);
    }
  }
  const bool is_json = project.in_seconds() || path.ends_with(".json") || is_json_report(old_text);
  write_atomically(path, format_counts(project, ranking, is_json ? Format::json : Format::text));
  print_note("wrote " + path);
}

}  // namespace ripple
