// Files with edits that exist only in memory, and the diff that makes them.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "analyzer/model/root.hpp"

namespace ripple {

/// Lines keep the numbers that they have on disk, from 1. New ones get the file's own line ending.
class EditedFile {
 public:
  explicit EditedFile(std::string_view bytes);

  [[nodiscard]] std::uint32_t line_count() const { return static_cast<std::uint32_t>(lines_.size()); }
  /// As it is now, without its ending; empty past the last.
  [[nodiscard]] std::string_view line(std::uint32_t number) const;
  /// Whether the line was replaced or removed.
  [[nodiscard]] bool is_edited(std::uint32_t number) const {
    return lines_.at(number - 1).now != lines_.at(number - 1).old;
  }
  [[nodiscard]] bool is_removed_alone(std::uint32_t number) const {
    return lines_.at(number - 1).now.empty() && lines_.at(number - 1).added.empty();
  }
  void replace(std::uint32_t number, std::string_view text);
  void remove(std::uint32_t number) { lines_.at(number - 1).now.clear(); }
  void add_after(std::uint32_t number, std::string_view text);

  [[nodiscard]] std::string text() const;
  /// The hunks of a unified diff.
  [[nodiscard]] std::string hunks() const;

 private:
  struct Line {
    std::string old;
    std::string now;  // Empty if it is removed.
    std::vector<std::string> added = {};
  };

  [[nodiscard]] std::vector<std::string> diff_lines() const;

  std::string_view mark_;  // The byte order mark, if there is one.
  std::string_view ending_;
  std::vector<Line> lines_;
};

class EditedFiles {
 public:
  explicit EditedFiles(Root root) : root_(std::move(root)) {}

  /// It is read when it is first asked for.
  EditedFile& operator[](std::string_view name);
  /// The new text of each file that differs, by its name.
  [[nodiscard]] std::map<std::string, std::string> texts() const;
  /// For `git apply` or `patch -p1` in the root.
  [[nodiscard]] std::string diff() const;

 private:
  Root root_;
  std::map<std::string, EditedFile, std::less<>> files_;
};

}  // namespace ripple
