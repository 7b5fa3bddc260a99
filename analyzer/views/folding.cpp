#include "analyzer/views/folding.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "analyzer/model/root.hpp"

namespace ripple {
namespace {

struct Group {
  Box box;
  std::vector<FileId> files;
};
using Groups = std::vector<Group>;

Group group_of(const Graph& graph, Role role, Fold fold, std::string_view name, std::vector<FileId> files) {
  if (files.size() == 1) return {{role, Fold::file, graph.file_name(files.front()), 1}, std::move(files)};
  return {{role, fold, name, files.size()}, std::move(files)};
}

template <typename KeyOf>
std::vector<std::vector<FileId>> partition(const std::vector<FileId>& files, KeyOf key_of) {
  std::map<decltype(key_of(FileId())), std::size_t> index_of;
  std::vector<std::vector<FileId>> parts;
  for (const FileId file : files) {
    const auto [entry, is_new] = index_of.try_emplace(key_of(file), parts.size());
    if (is_new) parts.emplace_back();
    parts[entry->second].push_back(file);
  }
  return parts;
}

// Files are sorted by name, so the first and the last share what all share.
Group folder_of(const Graph& graph, Role role, std::vector<FileId> files) {
  const std::string_view first = graph.file_name(files.front());
  const std::string_view shared(first.begin(),
                                std::ranges::mismatch(first, graph.file_name(files.back())).in1);
  return group_of(graph, role, Fold::folder, folder_part(shared), std::move(files));
}

// The largest parts of a folder, and one box for the rest if there is no room for all.
Groups opened(const Graph& graph, const Group& folder, std::size_t room) {
  auto parts = partition(folder.files, [&](FileId file) {
    const std::string_view name = graph.file_name(file);
    return name.substr(0, name.find('/', folder.box.name.size()));
  });
  std::ranges::stable_sort(parts, std::greater<>(), &std::vector<FileId>::size);
  Groups groups;
  std::vector<FileId> rest;
  for (std::vector<FileId>& part : parts) {
    const bool is_worth_a_box = parts.size() <= room || (groups.size() + 1 < room && part.size() > 1);
    if (!is_worth_a_box) rest.insert(rest.end(), part.begin(), part.end());
    if (is_worth_a_box) groups.push_back(folder_of(graph, folder.box.role, std::move(part)));
  }
  if (!rest.empty())
    groups.push_back(
        group_of(graph, folder.box.role, Fold::rest_of_folder, folder.box.name, std::move(rest)));
  return groups;
}

// Opens the largest folders first. Each may take a share of the free boxes as large as its share of the
// files.
Groups by_folder(const Graph& graph, Groups groups, std::size_t most_boxes) {
  const auto files_in = [](const Groups& some) {
    return std::transform_reduce(some.begin(), some.end(), std::size_t{0}, std::plus<>(),
                                 [](const Group& group) { return group.files.size(); });
  };
  const std::size_t all_files = files_in(groups);
  Groups closed;
  while (!groups.empty()) {
    const auto largest = std::ranges::max_element(groups, {}, [](const Group& group) {
      return group.box.role == Role::changed ? std::size_t{none} : group.files.size();
    });
    const std::size_t open_files = files_in(groups);
    const Group folder = std::move(*largest);
    groups.erase(largest);
    const std::size_t free = most_boxes - std::min(most_boxes, closed.size() + groups.size());
    const std::size_t share =
        folder.box.role == Role::changed ? free / 3 : free * folder.files.size() / open_files + 1;
    Groups parts = folder.box.fold == Fold::folder ? opened(graph, folder, std::min(free, share)) : Groups();
    // Opening is not worth boxes if the folder is tiny, or if nearly all of it would stay in one.
    const bool is_minor = folder.box.role != Role::changed && folder.files.size() * most_boxes < all_files;
    const bool stays_whole =
        parts.size() < 2 || (parts.size() < 5 && parts.back().box.fold == Fold::rest_of_folder &&
                             parts.back().files.size() * 4 > folder.files.size() * 3);
    if (is_minor || stays_whole) {
      closed.push_back(folder);
    } else {
      std::ranges::move(parts, std::back_inserter(groups));
    }
  }
  return closed;
}

template <typename KeyOf>
Groups split_all(const Graph& graph, const Groups& groups, KeyOf key_of) {
  Groups result;
  for (const Group& group : groups) {
    if (group.box.fold == Fold::outside) {
      result.push_back(group);
      continue;
    }
    for (const std::vector<FileId>& part : partition(group.files, key_of)) {
      result.push_back(group_of(graph, group.box.role, Fold::cycle, graph.file_name(part.front()), part));
    }
  }
  return result;
}

}  // namespace

Folding fold_files(const Project& project, Mode mode, const FileRoles& roles, std::size_t most_boxes) {
  const Graph& graph = project.graph;
  std::vector<FileId> files;
  for (const FileId file : graph.files()) {
    if (roles[file]) files.push_back(file);
  }
  const auto is_outside = [&](FileId file) {
    return !project.selection.shown[file] && roles[file] != Role::changed;
  };
  Groups by_role;
  for (const std::vector<FileId>& part : partition(files, [&](FileId file) {
         return std::pair{*roles[file], is_outside(file)};
       })) {
    const Role role = *roles[part.front()];
    by_role.push_back(is_outside(part.front()) ? group_of(graph, role, Fold::outside, "", part)
                                               : folder_of(graph, role, part));
  }

  Groups groups = split_all(graph, by_role, [](FileId file) { return file; });
  if (groups.size() > most_boxes && mode == Mode::file) {
    const Components components = Flow(graph, mode).dependents.strong_components();
    Groups cycles =
        split_all(graph, by_role, [&](FileId file) { return components.of[Flow::unit_of_file(file)]; });
    // One box with nearly everything in it shows nothing.
    const auto is_lopsided = [&](const Group& group) {
      return group.files.size() * 10 > files.size() * 8 && group.files.size() > 2 * most_boxes;
    };
    if (std::ranges::none_of(cycles, is_lopsided)) groups = std::move(cycles);
  }
  if (groups.size() > most_boxes) groups = by_folder(graph, std::move(by_role), most_boxes);

  Folding folding{{}, ByFile<std::uint32_t>(graph.file_count(), none)};
  for (const Group& group : groups) {
    for (const FileId file : group.files)
      folding.box_of[file] = static_cast<std::uint32_t>(folding.boxes.size());
    folding.boxes.push_back(group.box);
  }
  return folding;
}

}  // namespace ripple
