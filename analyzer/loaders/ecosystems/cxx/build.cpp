#include "analyzer/loaders/ecosystems/cxx/build.hpp"

#include "analyzer/support/text.hpp"

namespace ripple {

PathId Build::id_of(const std::string& folder, std::string_view path) {
  joined_.clear();
  if (!is_absolute(path)) joined_.append(folder).push_back('/');
  if (base_name(path).ends_with('.') || path.ends_with('/') || contains(path, "\\"))
    return names_.intern(disk_.name_for(joined_.append(path)));
  // Naming a folder is slow, and most hold many files.
  const TextId known = spelled_folders_.intern(joined_.append(folder_part(path)));
  if (known == folder_names_.size()) folder_names_.add(folder_part(disk_.name_for(joined_.append("any"))));
  return names_.intern(joined_.assign(folder_names_[known]).append(base_name(path)));
}

std::string Build::short_name(PathId path) const {
  if (folders.empty() || folders.front().path == root_.folder()) return std::string(name(path));
  const std::string whole = absolute(path);
  return lies_at_or_below(whole, folders.front().path) ? whole.substr(folders.front().path.size())
                                                       : std::string(name(path));
}

std::vector<std::string> Build::project_configuration() const {
  std::vector<std::string> names;
  for (const PathId path : folders.empty() ? std::vector<PathId>() : folders.front().configured_by) {
    const bool is_the_builds_own = lies_in_private_folder(path) ||
                                   base_name(name(path)) == "CMakeCache.txt" ||
                                   (folders.front().path != root_.folder() && lies_in_build_folder(path));
    if (!is_the_builds_own && is_under_root(name(path))) names.emplace_back(name(path));
  }
  return names;
}

bool Build::is_out_of_source() const {
  if (folders.empty() || folders.front().configured_by.empty()) return false;
  const std::string& top = folders.front().path;
  return !lies_at_or_below(root_.folder(), top) &&
         (is_there(top + "/CMakeCache.txt") || is_there(top + "/meson-private")) &&
         !is_there(top + "/CMakeLists.txt");
}

bool Build::lies_in_build_folder(PathId path) const {
  const std::string whole = absolute(path);
  return std::ranges::any_of(folders,
                             [&](const BuildFolder& folder) { return lies_at_or_below(whole, folder.path); });
}

bool Build::lies_in_private_folder(PathId path) const {
  const std::string_view text = name(path);
  return (contains(text, "CMakeFiles/") || contains(text, ".p/") || contains(text, "meson-private/")) &&
         lies_in_build_folder(path);
}

Producers::Producers(const Build& build) : steps_(build.steps), first_(build.path_count(), none) {
  for (std::uint32_t index = 0; index < steps_.size(); ++index) {
    const BuildStep& step = steps_[index];
    // Without inputs, it only says that the path may be missing.
    if (step.action == Action::alias && step.inputs.empty()) continue;
    for (const PathId output : step.outputs) {
      if (first_[output] == none) first_[output] = index;
      if (first_[output] != index) others_.emplace(output, index);
    }
  }
}

}  // namespace ripple
