#include "src/workspace/file_lookup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/producer.hpp"
#include "analyzer/model/suggestions.hpp"
#include "analyzer/support/lists.hpp"

namespace ripple {

// Outside the root, a graph may have either the absolute name or the one with `../`.
std::vector<std::string> FileLookup::spellings_of(const std::string& path, const std::string& target) const {
  return {root_.name_for(path), root_.relative_name_for(path), root_.name_for(target),
          root_.relative_name_for(target)};
}

std::optional<FileId> FileLookup::find(const std::string& path) const {
  if (const auto file = graph_.find_file(path)) return file;
  const std::string absolute = normal_path(root_.absolute(path));
  for (const std::string& name : spellings_of(absolute, without_links(absolute))) {
    if (const auto file = graph_.find_file(name)) return file;
  }
  return std::nullopt;
}

std::optional<FileId> FileLookup::find_typed(const std::string& typed) const {
  const std::optional<FileId> here = find(joined_path(std::filesystem::current_path().native(), typed));
  return here ? here : find(typed);
}

FileId FileLookup::named(const std::string& typed) const {
  if (const auto file = find_typed(typed)) return *file;
  throw not_in_graph(typed);
}

Error FileLookup::not_in_graph(const std::string& typed) const {
  const std::vector<std::string_view> near = nearest_file_names(graph_, root_.name_for(typed));
  return {fmt::format("{} is not in the graph", typed),
          near.empty() ? "`ripple report --all` lists the files that it has."
                       : fmt::format("Did you mean {}?", fmt::join(near, " or "))};
}

bool FileLookup::is_on_disk(FileId file) {
  return disk().exists[file] != 0 || std::ranges::any_of(producers(), [&](const Producer& producer) {
           return producer.labels && producer.labels->lies_under(graph_.file_name(file), root_);
         });
}

std::vector<FileId> FileLookup::changed_with(const std::string& path) {
  std::vector<FileId> files;
  const std::string target = without_links(path);
  std::vector<std::string> names = spellings_of(path, target);
  sort_unique(names);
  for (const std::string& name : names) {
    if (const auto file = graph_.find_file(name)) files.push_back(*file);
    for (const FileId file : graph_.files_starting_with(name + '/')) files.push_back(file);
    for (const Producer& producer : producers()) {
      if (producer.labels && is_under_root(name))
        std::ranges::copy(producer.labels->changed_with(graph_, name), std::back_inserter(files));
    }
    // Nodes with one label are told apart as "label (id)".
    for (const FileId file : graph_.files_starting_with(name + " (")) {
      if (graph_.file_name(file).ends_with(')')) files.push_back(file);
    }
  }

  // The root, or a folder above it, holds files whose names do not start with its own.
  if (lies_at_or_below(root_.folder(), target)) {
    for (const FileId file : graph_.files()) {
      if (lies_at_or_below(root_.absolute(graph_.file_name(file)), target)) files.push_back(file);
    }
  }

  const auto& links = disk().by_link_target;
  for (auto link = links.lower_bound(target); link != links.end() && link->first.starts_with(target);
       ++link) {
    if (lies_at_or_below(link->first, target)) files.push_back(link->second);
  }
  sort_unique(files);
  return files;
}

}  // namespace ripple
