#include "src/workspace/unknown_files.hpp"

#include <algorithm>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/load_graph.hpp"
#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/text.hpp"
#include "src/system/git.hpp"

namespace ripple {

UnknownFiles::UnknownFiles(const Graph& graph, const Root& root, unsigned threads)
    : graph_(graph), root_(root), threads_(threads) {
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

// A lookup that failed, or that ended among the system's files, leaves no record. But the name is in the
// text.
std::vector<std::string> UnknownFiles::files_that_mention(const std::vector<std::string>& names) const {
  std::set<std::string_view> spellings;
  for (const std::string& name : names) {
    if (owner(&Ecosystem::headers, name) != nullptr) spellings.insert(base_name(name));
    if (owner(&Ecosystem::modules, name) != nullptr) spellings.insert(without_extension(base_name(name)));
  }
  Flags mentions(spellings.empty() ? 0 : graph_.file_count());
  parallel_for(mentions.size(), threads_, [&](std::size_t index) {
    const FileId file(index);
    const std::string path = root_.absolute(graph_.file_name(file));
    if (graph_.origin(file) == Origin::external || !is_under_root(graph_.file_name(file)) ||
        !is_there(path) || is_folder(path))
      return;
    const std::string text = read_bytes(path);
    for (std::size_t end = 0, start = 0; (end = text.find_first_of("\"'>", start)) != std::string::npos;
         start = end + 1) {
      const std::string_view before = std::string_view(text).substr(start, end - start);
      const std::size_t opener = before.find_last_of("</");
      const std::string_view word = before.substr(opener + 1);
      const bool is_path = opener != std::string_view::npos || contains(word, ".");
      if (is_path && spellings.contains(word)) mentions[index] = 1;
    }
  });
  std::vector<std::string> files;
  for (std::size_t index = 0; index < mentions.size(); ++index) {
    if (mentions[index]) files.emplace_back(graph_.file_name(FileId(index)));
  }
  return files;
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
       namesakes_of(existing_names)},
      {GapKind::shadowed, "names a changed file that is not in the graph", remedy,
       files_that_mention(existing_names)}};
  std::ranges::move(gaps_from_globals(graph_, root_, existing_names), std::back_inserter(gaps));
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
