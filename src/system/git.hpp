// Questions for git. Its output is read with -z, and paths are never patterns, so any name works.
// Neither the user's settings nor the variables that git gives a hook change an answer.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "src/system/process.hpp"

namespace ripple {

struct ChangedPath {
  std::string path;  ///< Absolute.
  bool deleted = false;
};

struct RecentChanges {
  std::size_t commits = 0;
  std::map<std::string, std::size_t> by_path;  ///< How many of them changed each absolute path.
};

class Repository {
 public:
  /// The repository that holds `folder`, if git is installed and there is one.
  [[nodiscard]] static std::optional<Repository> find(const std::string& folder);
  /// The same, but having none is an error that blames `flag`.
  [[nodiscard]] static Repository needed_for(const std::string& flag, const std::string& folder);

  [[nodiscard]] const std::string& top() const { return top_; }
  /// All that differs from the merge base of `revision` and HEAD: committed, staged, unstaged and untracked.
  /// For a range, `A..B`, all that differs between B and their merge base. A move is a deletion and an
  /// addition.
  [[nodiscard]] std::vector<ChangedPath> changes_since(const std::string& revision) const;

  /// Of the last commits that are not merges. Changes from before a move count for the new path.
  [[nodiscard]] RecentChanges recent_changes(std::size_t most_commits) const;

  /// Absolute. A folder stands for all below it.
  [[nodiscard]] std::vector<std::string> ignored_paths() const;
  [[nodiscard]] bool once_had(const std::string& path) const;

 private:
  void add_differences(const std::vector<std::string>& sides, std::map<std::string, bool>& deleted) const;
  void add_hidden_edits(std::map<std::string, bool>& deleted) const;
  [[nodiscard]] bool is_shallow() const;
  explicit Repository(std::string top, std::string git_folder = "")
      : top_(std::move(top)), git_folder_(std::move(git_folder)) {}

  [[nodiscard]] ProcessResult run(std::vector<std::string> arguments, std::string input = "") const;

  [[nodiscard]] std::string merge_base(const std::string& revision, const std::string& tip) const;
  [[nodiscard]] std::string output_of(const std::vector<std::string>& arguments) const;

  std::string top_;
  std::string git_folder_;  // Empty where git finds it by itself.
};

/// A name as git prints it without -z: in quotes and with escapes, if it has unusual characters.
[[nodiscard]] std::string unquoted_name(std::string_view printed);

}  // namespace ripple
