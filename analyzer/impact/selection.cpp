#include "analyzer/impact/selection.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "analyzer/model/root.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/glob.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// Shards are installed in a top-level lib/, or as lib/NAME/src/ beside a nested shard. Any other lib/ is
// the project's own.
bool is_crystal_shard(std::string_view name) {
  if (!name.ends_with(".cr") && !name.ends_with(".ecr")) return false;
  if (name.starts_with("lib/")) return true;
  const std::size_t lib = name.find("/lib/");
  if (lib == std::string_view::npos) return false;
  const std::size_t shard_end = name.find('/', lib + 5);
  return shard_end != std::string_view::npos && name.substr(shard_end).starts_with("/src/");
}

bool is_in_foreign_folder(std::string_view name) {
  for (std::size_t slash = name.find('/'); slash != std::string_view::npos; slash = name.find('/')) {
    const std::string_view folder = name.substr(0, slash);
    if (is_one_of(folder, "node_modules third_party vendor")) return true;
    name.remove_prefix(slash + 1);
  }
  return false;
}

Flags default_project(const Graph& graph) {
  Flags in_project(graph.file_count());
  for (FileId file = 0; file < graph.file_count(); ++file) {
    const std::string_view name = graph.file_name(file);
    in_project[file] = graph.origin(file) == Origin::own ||
                       (graph.origin(file) == Origin::unmarked && looks_like_project_file(name));
  }
  return in_project;
}

Error empty_selection(const Graph& graph, const SelectionRules& rules) {
  const std::string example = fmt::format("The graph has names such as {}.", graph.file_name(0));
  if (!rules.project.empty() || !rules.exclude.empty()) {
    std::vector<std::string> patterns;
    for (const std::string& pattern : rules.project) patterns.push_back("--project " + pattern);
    for (const std::string& pattern : rules.exclude) patterns.push_back("--exclude " + pattern);
    return {fmt::format("no file is selected by {}", fmt::join(patterns, " ")),
            example + " Patterns match names relative to the root."};
  }
  return {"none of the graph's files is in the project",
          example + " Give the project's folder with --root, choose files with --project, or use --all."};
}

}  // namespace

bool looks_like_project_file(std::string_view name) {
  return is_under_root(name) && !is_in_foreign_folder(name) && !is_crystal_shard(name);
}

std::vector<FileId> Selection::shown_files() const {
  std::vector<FileId> files;
  for (FileId file = 0; file < shown.size(); ++file) {
    if (shown[file]) files.push_back(file);
  }
  return files;
}

Flags match_files(const Graph& graph, std::span<const std::string> patterns,
                  std::vector<std::string>& unmatched) {
  Flags matched(graph.file_count());
  for (const std::string& pattern : patterns) {
    const Glob glob(pattern);
    bool used = false;
    for (FileId file = 0; file < graph.file_count(); ++file) {
      if ((used && matched[file]) || !glob.matches(graph.file_name(file))) continue;
      matched[file] = 1;
      used = true;
    }
    if (!used) unmatched.push_back(pattern);
  }
  return matched;
}

Selection select_files(const Graph& graph, const SelectionRules& rules) {
  Selection selection;
  selection.count = rules.count;
  selection.in_project = rules.project.empty()
                             ? default_project(graph)
                             : match_files(graph, rules.project, selection.unmatched_patterns);
  const Flags excluded = match_files(graph, rules.exclude, selection.unmatched_patterns);
  for (FileId file = 0; file < graph.file_count(); ++file) {
    if (excluded[file] || graph.origin(file) == Origin::unnamed) selection.in_project[file] = 0;
    selection.shown.push_back(rules.all_rows || selection.in_project[file]);
    selection.weights.push_back(selection.counts(file) ? 1 : 0);
  }
  const bool needs_project = !rules.all_rows || rules.count == CountScope::project || !rules.project.empty();
  if (needs_project && graph.file_count() > 0 && std::ranges::count(selection.in_project, 1) == 0) {
    throw empty_selection(graph, rules);
  }
  return selection;
}

}  // namespace ripple
