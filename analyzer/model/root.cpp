#include "analyzer/model/root.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <utility>

namespace ripple {
namespace {

bool has_drive(std::string_view path) {
  return path.size() > 2 && std::isalpha(static_cast<unsigned char>(path[0])) != 0 && path[1] == ':' &&
         (path[2] == '/' || path[2] == '\\');
}

// Nearly every name passes, and so skips std::filesystem, which allocates for each folder.
bool is_plainly_normal(std::string_view path) {
  while (path.size() > 3 && path.starts_with("../") && path[3] != '/') path.remove_prefix(3);
  return path.find("./") == std::string_view::npos && path.find("//") == std::string_view::npos &&
         !path.ends_with('/') && !path.ends_with('.');
}

}  // namespace

bool is_absolute(std::string_view path) { return path.starts_with('/') || has_drive(path); }

bool is_under_root(std::string_view name) { return !is_absolute(name) && !name.starts_with("../"); }

bool lies_in_folder(std::string_view path, std::string_view folder) {
  for (std::size_t at = path.find(folder); at != std::string_view::npos; at = path.find(folder, at + 1)) {
    if ((at == 0 || path[at - 1] == '/') && path.substr(at + folder.size()).starts_with('/')) return true;
  }
  return false;
}

std::string normal_path(std::string_view path) {
  std::string normal(path);
  std::ranges::replace(normal, '\\', '/');
  if (has_drive(normal)) normal[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(normal[0])));
  if (is_plainly_normal(normal)) return normal;
  normal = std::filesystem::path(normal).lexically_normal().generic_string();
  if (normal.size() > 1 && normal.ends_with('/')) normal.pop_back();
  return normal;
}

std::string joined_path(std::string_view folder, std::string_view path) {
  if (folder.empty() || is_absolute(path)) return normal_path(path);
  return normal_path(std::string(folder).append("/").append(path));
}

Root::Root(std::vector<std::string> spellings) : spellings_(std::move(spellings)) {
  for (std::string& spelling : spellings_) {
    spelling = normal_path(spelling);
    if (!spelling.ends_with('/')) spelling += '/';
  }
}

std::string Root::name_for(std::string_view path) const {
  std::string name = normal_path(path);
  if (is_under_root(name) || spellings_.empty()) return name;
  const std::string full = absolute(name);
  for (const std::string& spelling : spellings_) {
    if (full.size() > spelling.size() && full.starts_with(spelling)) return full.substr(spelling.size());
  }
  return is_absolute(name)
             ? name
             : std::filesystem::path(full).lexically_relative(spellings_.front()).generic_string();
}

std::string Root::absolute(std::string_view name) const {
  return spellings_.empty() || is_absolute(name) ? std::string(name)
                                                 : normal_path(spellings_.front() + std::string(name));
}

std::string Root::relative_name_for(std::string_view path) const {
  const std::string name = name_for(path);
  return is_absolute(name) ? std::filesystem::path(name).lexically_relative(folder()).generic_string() : name;
}

}  // namespace ripple
