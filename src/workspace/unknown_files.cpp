#include "src/workspace/unknown_files.hpp"

#include <algorithm>

#include "analyzer/loaders/load_graph.hpp"
#include "analyzer/loaders/producer.hpp"
#include "src/system/git.hpp"

namespace ripple {

UnknownFiles::UnknownFiles(const Graph& graph, const Root& root) : graph_(graph), root_(root) {
  for (const FileId file : graph.files()) extensions_.insert(extension_of(graph.file_name(file)));
  extensions_.erase("");
}

bool UnknownFiles::is_source(std::string_view name) const {
  if (owner(&Ecosystem::documentation, name) != nullptr) return false;
  return extensions_.contains(extension_of(name)) ||
         std::ranges::any_of(graph_.metadata().ecosystems, [&](const Ecosystem& ecosystem) {
           return ecosystem.is_code(name) && std::ranges::any_of(extensions_, [&](std::string_view known) {
                    return ecosystem.is_code(known);
                  });
         });
}

std::vector<std::string> UnknownFiles::namesakes_of(const std::vector<std::string>& names) const {
  std::vector<std::string> namesakes;
  std::set<std::string_view> searched_for;
  for (const std::string& name : names) {
    if (owner(&Ecosystem::headers, name) != nullptr || owner(&Ecosystem::sources, name) == nullptr)
      searched_for.insert(base_name(name));
    const Ecosystem* const ecosystem = owner(&Ecosystem::modules, name);
    for (const char after_stem : {'.', '/'}) {
      const std::string prefix = std::string(without_extension(name)) + after_stem;
      for (const FileId file :
           ecosystem != nullptr ? graph_.files_starting_with(prefix) : IdRange<FileId>()) {
        const std::string_view other = graph_.file_name(file);
        if (other.find('/', prefix.size()) == std::string_view::npos &&
            matches_base_name(ecosystem->modules, other))
          namesakes.emplace_back(other);
      }
    }
  }
  // Only where there is a search path can a file in one folder hide a file in another.
  const bool has_search_path = std::ranges::any_of(
      extensions_, [&](std::string_view known) { return owner(&Ecosystem::headers, known) != nullptr; });
  for (const FileId file : has_search_path && !searched_for.empty() ? graph_.files() : IdRange<FileId>()) {
    if (searched_for.contains(base_name(graph_.file_name(file))))
      namesakes.emplace_back(graph_.file_name(file));
  }
  return namesakes;
}

// Those of the graph's files that git is told to ignore.
std::vector<std::string> UnknownFiles::generated_files() const {
  const std::optional<Repository> repository = Repository::find(root_.folder());
  std::vector<std::string> names;
  for (const std::string& path : repository ? repository->ignored_paths() : std::vector<std::string>()) {
    for (const std::string& name : {root_.name_for(path), root_.relative_name_for(path)}) {
      for (const FileId file : graph_.files_starting_with(name)) {
        if (graph_.origin(file) != Origin::external && lies_at_or_below(graph_.file_name(file), name))
          names.emplace_back(graph_.file_name(file));
      }
    }
  }
  return names;
}

std::vector<Gap> UnknownFiles::gaps_for(const std::vector<std::string>& existing_names) const {
  const std::string remedy = "Make the graph again.";
  std::vector<Gap> gaps{
      {GapKind::new_file, "changed, and not in the graph", remedy},
      {GapKind::shadowed, "a changed file that is not in the graph may be found in its place", remedy,
       namesakes_of(existing_names)}};
  std::string_view unexplained;
  for (const std::string& name : existing_names) {
    if (is_source(name)) {
      if (looks_like_project_file(name)) gaps.front().files.push_back(name);
    } else if (unexplained.empty() && owner(&Ecosystem::documentation, name) == nullptr &&
               !looks_like_graph(root_.absolute(name))) {
      unexplained = name;
    }
  }
  if (!unexplained.empty() && !graph_.traits().knows_generators) {
    gaps.push_back({GapKind::generated,
                    "ignored by git, and so perhaps generated from " + std::string(unexplained),
                    "Use a graph that says what its generated files are made from.", generated_files()});
  }
  std::erase_if(gaps, [](const Gap& gap) { return gap.files.empty(); });
  return gaps;
}

}  // namespace ripple
