// Questions for git. Its output is read with -z, and paths are never patterns, so any name works.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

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
  /// A move is a deletion and an addition.
  [[nodiscard]] std::vector<ChangedPath> changes_since(const std::string& revision) const;

  /// Of the last commits that are not merges. Changes from before a move count for the new path.
  [[nodiscard]] RecentChanges recent_changes(std::size_t most_commits) const;

  [[nodiscard]] bool once_had(const std::string& path) const;

 private:
  [[nodiscard]] bool is_shallow() const;
  explicit Repository(std::string top) : top_(std::move(top)) {}

  [[nodiscard]] std::string merge_base(const std::string& revision) const;
  [[nodiscard]] std::string output_of(const std::vector<std::string>& arguments) const;

  std::string top_;
};

}  // namespace ripple
