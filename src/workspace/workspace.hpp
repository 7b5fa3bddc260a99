// Where a command runs: its root, its settings with ripple.toml applied, and the graphs that they name.
#pragma once

#include <optional>
#include <string>

#include "analyzer/impact/project.hpp"
#include "analyzer/loaders/load_options.hpp"
#include "src/cli/options.hpp"

namespace ripple {

inline constexpr std::string_view default_graph_name = "dependencies.dot";

class Workspace {
 public:
  explicit Workspace(Settings flags);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Root& root() const { return root_; }
  [[nodiscard]] Question question() const;
  /// Without a chosen mode, signature mode where it applies: file mode says little if most files form a
  /// cycle.
  [[nodiscard]] Question question_suited_to(const Graph& graph) const;

  /// `affected` and `why` expect files to be newer than the graph; other commands have that noted.
  [[nodiscard]] Graph load_current(bool notices_edits = false) const;
  [[nodiscard]] Graph load_base(const BaseSettings& base) const;
  /// Applies the selection, and notes the patterns that match nothing.
  [[nodiscard]] Project project_of(Graph graph) const;
  [[nodiscard]] Project load_project() const { return project_of(load_current(true)); }

  /// Where `-o` sends a result: standard output unless it names a file, which must not be GRAPH.
  [[nodiscard]] std::string output_path(const Text& output) const;

 private:
  [[nodiscard]] std::string graph_path() const;
  [[nodiscard]] LoadOptions load_options() const;

  Settings settings_;
  Root root_;
  std::string working_folder_;
  bool root_was_chosen_;
};

}  // namespace ripple
