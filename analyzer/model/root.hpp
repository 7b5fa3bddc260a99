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
