#pragma once

#include <map>
#include <string>
#include <vector>

#include "analyzer/model/graph.hpp"
#include "analyzer/model/root.hpp"

namespace ripple {

/// How a graph's files lie on disk. It lists each folder once, rather than asking about each file.
struct DiskIndex {
  DiskIndex(const Graph& graph, const Root& root);

  FileFlags exists;
  /// For files that are reached through a symbolic link: the absolute path of what the link leads to.
  std::multimap<std::string, FileId, std::less<>> by_link_target;
};

}  // namespace ripple
