#include "analyzer/loaders/ecosystems/cxx/installation.hpp"

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/io/json_file.hpp"
#include "analyzer/model/root.hpp"
#include "analyzer/support/lists.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// file(INSTALL DESTINATION "..." TYPE FILE FILES "a" "b"), and include("...") for the script of each
// subfolder.
void add_installed_by_script(const std::string& script, std::vector<std::string>& paths) {
  const std::string text = text_if_there(script);
  const std::vector<std::string_view> parts = split(text, "\"");
  bool is_in_list = false;
  for (std::size_t index = 1; index < parts.size(); index += 2) {
    const std::string_view before = trimmed(parts[index - 1]);
    is_in_list = before.ends_with(" FILES") || (is_in_list && before.empty());
    if (is_in_list) paths.push_back(normal_path(without_links(std::string(parts[index]))));
    if (before.ends_with("include(") && parts[index].ends_with("/cmake_install.cmake"))
      add_installed_by_script(std::string(parts[index]), paths);
  }
}

}  // namespace

std::vector<std::string> installed_by(const std::string& folder) {
  std::vector<std::string> paths;
  add_installed_by_script(folder + "/cmake_install.cmake", paths);
  if (const std::string list = folder + "/meson-info/intro-installed.json"; is_there(list)) {
    const nlohmann::json places = parse_json(read_text(list), list, "Run `meson setup --reconfigure`.");
    for (const auto& entry : places.items()) paths.push_back(normal_path(without_links(entry.key())));
  }
  sort_unique(paths);
  return paths;
}

}  // namespace ripple
