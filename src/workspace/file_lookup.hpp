// The one way from a path to the files of a graph, whether the user, git or a profile gave it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyzer/model/graph.hpp"
#include "analyzer/model/root.hpp"
#include "analyzer/support/error.hpp"
#include "src/workspace/disk_index.hpp"

namespace ripple {

/// It refers to the graph and the root.
class FileLookup {
 public:
  FileLookup(const Graph& graph, const Root& root) : graph_(graph), root_(root) {}

  /// The file with this name, or else at this path, which is absolute or starts at the root.
  [[nodiscard]] std::optional<FileId> find(const std::string& path) const;
  /// The same, but a path is seen from the working folder first.
  [[nodiscard]] std::optional<FileId> find_typed(const std::string& typed) const;
  /// The same, but a name that is not in the graph is an error with the nearest names.
  [[nodiscard]] FileId named(const std::string& typed) const;
  [[nodiscard]] Error not_in_graph(const std::string& typed) const;

  /// What a change at an absolute path changes: the file there or those below it, and links to them.
  [[nodiscard]] std::vector<FileId> changed_with(const std::string& path);
  [[nodiscard]] bool is_on_disk(FileId file);

 private:
  // `target` is the absolute `path` without its links.
  [[nodiscard]] std::vector<std::string> spellings_of(const std::string& path,
                                                      const std::string& target) const;
  const DiskIndex& disk() { return disk_ ? *disk_ : disk_.emplace(graph_, root_); }

  const Graph& graph_;
  const Root& root_;
  std::optional<DiskIndex> disk_;
};

}  // namespace ripple
