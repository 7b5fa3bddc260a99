#include "src/workspace/test_files.hpp"

#include "analyzer/loaders/dot/dot_writer.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/load_graph.hpp"
#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/lists.hpp"
#include "analyzer/support/text.hpp"
#include "src/system/git.hpp"

namespace ripple {

namespace {

// The graph, its base, or another that `ripple extract` wrote.
bool is_graph_in_use(const std::string& path, const Workspace& workspace) {
  if (!is_there(path) || is_folder(path) || !looks_like_graph(path)) return false;
  return is_record_of_build(path) || identity_of(path) == identity_of(workspace.graph_path()) ||
         read_bytes(path).starts_with(graph_opening);
}

}  // namespace

Texts find_test_files(const Workspace& workspace, const Graph& graph) {
  std::vector<std::pair<Glob, const Ecosystem*>> patterns;
  for (const std::string& pattern : entries_of(workspace.settings().tests))
    patterns.emplace_back(Glob(pattern), nullptr);
  for (const Ecosystem& ecosystem : graph.metadata().ecosystems) {
    const auto is_source = [&](FileId file) {
      return matches_base_name(ecosystem.sources, graph.file_name(file));
    };
    if (!workspace.settings().tests.empty() || ecosystem.tests.empty() ||
        std::ranges::none_of(graph.files(), is_source))
      continue;
    for (const std::string_view pattern : split(ecosystem.tests, " "))
      patterns.emplace_back(Glob(pattern), &ecosystem);
  }
  const auto is_test = [&](std::string_view name) {
    return std::ranges::any_of(patterns, [&](const auto& entry) {
      return (entry.second == nullptr ||
              (matches_base_name(entry.second->sources, name) && looks_like_project_file(name))) &&
             entry.first.matches(name);
    });
  };
  Texts names;
  for (const FileId file : graph.files()) {
    if (!graph.is_product(file) && is_test(graph.file_name(file))) names.emplace_back(graph.file_name(file));
  }
  // A compiler's graph often leaves the tests out. What git ignores is a copy that a build made.
  const Root& root = workspace.root();
  const std::optional<Repository> repository = Repository::find(root.folder());
  const Texts ignored = repository ? repository->ignored_paths() : Texts();
  const bool looks_on_disk = !patterns.empty() && is_folder(root.folder());
  for (const std::string& path :
       looks_on_disk
           ? files_below(root.folder(), [&](std::string_view each) { return is_test(root.name_for(each)); })
           : Texts()) {
    if (std::ranges::none_of(ignored,
                             [&](const std::string& folder) { return lies_at_or_below(path, folder); }))
      names.push_back(root.name_for(path));
  }
  sort_unique(names);
  return names;
}

bool could_be_read_by_tests(const std::string& name, const Workspace& workspace, const Graph& graph) {
  // A page among a test's fixtures is no documentation.
  const bool is_among_tests = any_word("test tests spec __tests__ fixtures __fixtures__ testdata",
                                       [&](std::string_view folder) { return lies_in_folder(name, folder); });
  const std::string path = workspace.root().absolute(name);
  if (is_among_tests) return true;
  return ecosystem_where(graph.metadata().ecosystems, &Ecosystem::documentation, name) == nullptr &&
         !is_graph_in_use(path, workspace);
}

}  // namespace ripple
