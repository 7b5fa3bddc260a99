#include "analyzer/impact/selection.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "analyzer/model/root.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/glob.hpp"

namespace ripple {
namespace {

FileFlags default_project(const Graph& graph) {
  FileFlags in_project(graph.file_count());
  for (const FileId file : graph.files()) {
    const std::string_view name = graph.file_name(file);
    in_project[file] =
        graph.origin(file) == Origin::own || (graph.origin(file) < Origin::external && is_under_root(name));
  }
  return in_project;
}

// Whether every dependency lies outside the root, as when all names but a legend's start with a slash.
bool has_only_strays(const Graph& graph, const FileFlags& in_project) {
  const auto is_elsewhere = [&](NodeId node) {
    const FileId file = graph.file_of(node);
    return file != none && !in_project[file] && graph.origin(file) == Origin::unmarked &&
           is_absolute(graph.file_name(file));
  };
  // An extractor knows where its files are, and a project's may well use nothing.
  const bool is_placed =
      graph.traits().is_located || graph.symbol_count() > 0 || !graph.tables().digests.empty();
  return !is_placed && graph.dependents().arc_count() > 0 &&
         std::ranges::all_of(graph.nodes(), [&](NodeId node) {
           const auto users = graph.dependents()[node];
           return users.empty() || (is_elsewhere(node) && std::ranges::all_of(users, is_elsewhere));
         });
}

Error empty_selection(const Graph& graph, const SelectionRules& rules) {
  const std::string example = fmt::format("The graph has names such as {}.", graph.file_name(FileId(0U)));
  if (!rules.project.empty() || !rules.exclude.empty()) {
    std::vector<std::string> patterns;
    for (const std::string& pattern : rules.project) patterns.push_back("--project " + pattern);
    for (const std::string& pattern : rules.exclude) patterns.push_back("--exclude " + pattern);
    return {fmt::format("no file is selected by {}", fmt::join(patterns, " ")),
            example + " Patterns match names relative to the root."};
  }
  return {"the graph's files are not in the project",
          example + " Give the project's folder with --root, choose files with --project, or use --all."};
}

}  // namespace

std::vector<FileId> Selection::shown_files() const {
  std::vector<FileId> files;
  for (const FileId file : shown.ids()) {
    if (shown[file]) files.push_back(file);
  }
  return files;
}

std::vector<FileId> files_matching(const Graph& graph, std::string_view pattern) {
  const Glob glob(pattern);
  std::vector<FileId> files;
  std::ranges::copy_if(graph.files_starting_with(glob.prefix()), std::back_inserter(files),
                       [&](FileId file) { return glob.matches(graph.file_name(file)); });
  return files;
}

FileFlags match_files(const Graph& graph, std::span<const std::string> patterns,
                      std::vector<std::string>& unmatched) {
  FileFlags matched(graph.file_count());
  for (const std::string& pattern : patterns) {
    const std::vector<FileId> files = files_matching(graph, pattern);
    for (const FileId file : files) matched[file] = 1;
    if (files.empty()) unmatched.push_back(pattern);
  }
  return matched;
}

Selection select_files(const Graph& graph, const SelectionRules& rules) {
  Selection selection;
  selection.rules = rules;
  selection.in_project = rules.project.empty()
                             ? default_project(graph)
                             : match_files(graph, rules.project, selection.unmatched_patterns);
  const FileFlags excluded = match_files(graph, rules.exclude, selection.unmatched_patterns);
  for (const FileId file : graph.files()) {
    if (excluded[file] || graph.origin(file) == Origin::unnamed || graph.is_product(file))
      selection.in_project[file] = 0;
    selection.shown.push_back((rules.all_rows && !graph.is_product(file)) || selection.in_project[file]);
    const auto weight_as = [&](FileRole role) {
      return selection.counts(file) && graph.role(file) == role ? 1U : 0U;
    };
    selection.weights.push_back(weight_as(FileRole::counted));
    if (!graph.tables().roles.empty()) selection.own_weights.push_back(weight_as(FileRole::input));
  }
  const bool needs_project = !rules.all_rows || rules.count == CountScope::project || !rules.project.empty();
  if (needs_project && graph.file_count() > 0 &&
      (std::ranges::count(selection.in_project, 1) == 0 ||
       (rules.project.empty() && rules.exclude.empty() && has_only_strays(graph, selection.in_project)))) {
    throw empty_selection(graph, rules);
  }
  return selection;
}

}  // namespace ripple
