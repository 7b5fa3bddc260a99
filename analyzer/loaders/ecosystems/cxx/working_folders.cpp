#include "analyzer/loaders/ecosystems/cxx/working_folders.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>

#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/model/root.hpp"

namespace ripple {
namespace {

bool leads_to_file(const std::string& folder, std::string_view path) {
  return is_there(joined_path(folder, path));
}

// "/a" for "/a/src/b.c" and "/src/b.c"; absent if the path does not end so.
std::optional<std::string> without_ending(const std::string& path, std::string_view ending) {
  return path.ends_with(ending) ? std::optional(path.substr(0, path.size() - ending.size())) : std::nullopt;
}

}  // namespace

// At or above the record, else the root. One from which the output is found too comes first.
std::string WorkingFolders::nearest(const Step& step, const std::string& record_folder) const {
  const auto fits = [&](const std::string& folder) {
    return leads_to_file(folder, step.output) && leads_to_file(folder, step.source);
  };
  // Most records lie beside their output.
  const std::string below = joined_path("/", std::string(step.output) + "/..");
  if (const auto folder = without_ending(record_folder, below); folder && fits(*folder)) return *folder;
  std::vector<std::string> candidates;
  for (std::filesystem::path folder = record_folder; folder.has_relative_path();
       folder = folder.parent_path())
    candidates.push_back(folder);
  candidates.push_back(root_);
  auto found = std::ranges::find_if(candidates, fits);
  if (found == candidates.end())
    found = std::ranges::find_if(
        candidates, [&](const std::string& folder) { return leads_to_file(folder, step.source); });
  return found == candidates.end() ? "" : *found;
}

// obj/net/util.o is most likely made from net/util.c. Empty if there is no such source.
std::string WorkingFolders::mirrored_by_output(const Step& step) const {
  const std::string ending = '/' + normal_path(step.source);
  for (std::string_view part = folder_part(step.output); !part.empty();
       part.remove_prefix(part.find('/') + 1)) {
    if (!is_under_root(part)) continue;
    const std::string path = joined_path(root_, std::string(part).append(base_name(ending)));
    const auto folder = without_ending(path, ending);
    if (folder && is_there(path) && leads_to_file(*folder, step.output)) return *folder;
  }
  return "";
}

const WorkingFolders::Sources& WorkingFolders::sources_on_disk() {
  std::call_once(listed_, [&] {
    namespace fs = std::filesystem;
    std::error_code ignored;
    fs::recursive_directory_iterator entry(root_, fs::directory_options::skip_permission_denied, ignored);
    for (; entry != fs::recursive_directory_iterator(); entry.increment(ignored)) {
      const std::string& path = entry->path().native();
      if (base_name(path).starts_with('.')) entry.disable_recursion_pending();
      if (is_cxx_source(path)) sources_.emplace(base_name(path), path);
    }
  });
  return sources_;
}

// The folders below the root from which `source` leads to a file.
std::vector<std::string> WorkingFolders::holding(std::string_view source) {
  const std::string ending = '/' + normal_path(source);
  std::vector<std::string> folders;
  for (auto [entry, last] = sources_on_disk().equal_range(base_name(ending)); entry != last; ++entry) {
    if (const auto folder = without_ending(entry->second, ending)) folders.push_back(*folder);
  }
  return folders;
}

std::vector<std::string> WorkingFolders::of(const Step& step, const std::string& record_folder) {
  std::vector<std::string> folders;
  // Recursive Make can run in any folder and write to a shared one, which then says nothing about it.
  if (!is_under_root(step.output) && is_under_root(step.source)) {
    if (std::string folder = mirrored_by_output(step); !folder.empty()) return {std::move(folder)};
    folders = holding(step.source);
    std::erase_if(folders, [&](const std::string& folder) { return !leads_to_file(folder, step.output); });
  }
  if (folders.empty()) {
    if (std::string folder = nearest(step, record_folder); !folder.empty())
      folders.push_back(std::move(folder));
  }
  if (folders.size() < 2) return folders;

  // Sources can share a name. Where the other inputs do not tell them apart, the step counts for each.
  std::map<std::ptrdiff_t, std::vector<std::string>> by_inputs_found;
  for (const std::string& folder : folders) {
    const auto is_found = [&](const std::string& input) { return leads_to_file(folder, input); };
    by_inputs_found[std::ranges::count_if(step.inputs, is_found)].push_back(folder);
  }
  return by_inputs_found.rbegin()->second;
}

}  // namespace ripple
