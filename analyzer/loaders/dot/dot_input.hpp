#pragma once

#include <map>
#include <string>
#include <vector>

#include "analyzer/loaders/dot/dot_graph.hpp"
#include "analyzer/loaders/load_options.hpp"
#include "analyzer/model/graph_builder.hpp"

namespace ripple {

/// Collects the graphs of one or more DOT texts, and hands each to its dialect.
class DotInput {
 public:
  explicit DotInput(const LoadOptions& options) : options_(options) {}

  void add(std::string_view text, const std::string& source);
  /// The same for each file, given its bytes, with many files shared out between processes.
  void add_files(const std::vector<std::string>& paths, std::vector<std::string> contents);
  void translate(GraphBuilder& builder) &&;

 private:
  void sort_in(DotGraph dot);

  const LoadOptions& options_;
  std::map<std::size_t, std::vector<DotGraph>> by_dialect_;  // By its place among all dialects.
  std::optional<std::string> picture_;                       // The source of one that was skipped.
};

[[nodiscard]] std::vector<std::string> dialect_names();

}  // namespace ripple
