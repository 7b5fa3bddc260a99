// One spelling for each file: relative to the root, with `/`. All of it is text; the disk is not asked.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ripple {

/// Whether a path starts at `/` or at a Windows drive.
[[nodiscard]] bool is_absolute(std::string_view path);

/// Whether a name from `Root::name_for` lies under the root.
[[nodiscard]] bool is_under_root(std::string_view name);

/// "a.c" for "src/a.c".
[[nodiscard]] inline std::string_view base_name(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

/// "src/" for "src/a.c"; empty if there is no folder.
[[nodiscard]] inline std::string_view folder_part(std::string_view path) {
  return path.substr(0, path.rfind('/') + 1);
}

/// The last dot of a base name, and what follows it; empty if there is none.
[[nodiscard]] inline std::string_view extension_of(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  return dot == std::string_view::npos || path[dot] == '/' ? "" : path.substr(dot);
}

[[nodiscard]] inline std::string_view without_extension(std::string_view path) {
  return path.substr(0, path.size() - extension_of(path).size());
}

/// Both are in normal form.
[[nodiscard]] inline bool lies_at_or_below(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) &&
         (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/');
}

/// Whether one of the folders on `path` has this name.
[[nodiscard]] bool lies_in_folder(std::string_view path, std::string_view folder);

/// `path` with `/` for `\`, and without `.`, inner `..`, repeated or trailing slashes.
[[nodiscard]] std::string normal_path(std::string_view path);

/// `path` as seen from `folder`, in normal form.
[[nodiscard]] std::string joined_path(std::string_view folder, std::string_view path);

class Root {
 public:
  Root() = default;
  /// `spellings` are absolute paths of one folder, which symbolic links can make several.
  explicit Root(std::vector<std::string> spellings);

  /// The name of the file at `path`. Outside the root, it stays absolute or starts with `../`.
  [[nodiscard]] std::string name_for(std::string_view path) const;
  /// The same, but with `../` in place of an absolute name.
  [[nodiscard]] std::string relative_name_for(std::string_view path) const;
  [[nodiscard]] std::string absolute(std::string_view name) const;
  [[nodiscard]] std::string folder() const { return absolute("."); }
  [[nodiscard]] const std::vector<std::string>& spellings() const { return spellings_; }

 private:
  std::vector<std::string> spellings_;
};

}  // namespace ripple
