// What a changed file that the graph lacks can mean to it.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "analyzer/model/graph.hpp"
#include "analyzer/model/root.hpp"

namespace ripple {

/// It refers to the graph and the root.
class UnknownFiles {
 public:
  UnknownFiles(const Graph& graph, const Root& root, unsigned threads);

  /// Whether the name has an ending that the graph has, or is code in one of its languages.
  [[nodiscard]] bool is_source(std::string_view name) const;

  /// A new source lists itself. A new file may be found in place of its namesakes, or by a lookup that failed
  /// before. Any other file, unless it is documentation, may be what a generated file is made from.
  [[nodiscard]] std::vector<Gap> gaps_for(const std::vector<std::string>& existing_names) const;

 private:
  [[nodiscard]] const Ecosystem* owner(Ecosystem::Field kind, std::string_view name) const {
    return ecosystem_where(graph_.metadata().ecosystems, kind, name);
  }
  [[nodiscard]] std::vector<std::string> namesakes_of(const std::vector<std::string>& names) const;
  [[nodiscard]] std::vector<std::string> files_that_mention(const std::vector<std::string>& names) const;
  [[nodiscard]] std::vector<std::string> generated_files() const;

  const Graph& graph_;
  const Root& root_;
  unsigned threads_;
  std::set<std::string_view> extensions_;
};

}  // namespace ripple
