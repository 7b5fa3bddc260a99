// Where a command runs: its root, its settings, and the graphs that they name.
#pragma once

#include <optional>
#include <string>

#include "analyzer/gate/policy.hpp"
#include "analyzer/impact/followed_graph.hpp"
#include "analyzer/impact/project.hpp"
#include "analyzer/loaders/load_options.hpp"
#include "src/system/feedback.hpp"
#include "src/workspace/settings.hpp"

namespace ripple {

inline constexpr std::string_view default_graph_name = "dependencies.dot";

class Workspace {
 public:
  Workspace(Settings settings, Feedback feedback);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Feedback& feedback() const { return feedback_; }
  [[nodiscard]] const Root& root() const { return root_; }
  [[nodiscard]] Question question() const;
  /// Without a chosen mode, signature mode where it applies: file mode says little if most files form a
  /// cycle.
  [[nodiscard]] Question question_suited_to(const Graph& graph) const;
  [[nodiscard]] SelectionRules selection_rules() const;
  [[nodiscard]] Policy policy() const;
  [[nodiscard]] LoadOptions load_options() const;

  /// The path of GRAPH, or of its default if there is one.
  [[nodiscard]] Text find_graph() const;
  [[nodiscard]] std::string graph_path() const;
  [[nodiscard]] Graph load_current() const;
  [[nodiscard]] Graph load_base(const BaseSettings& base) const;
  [[nodiscard]] FollowedGraph load_followed(const BaseSettings& base) const;
  /// Applies the selection, and notes the patterns that match nothing.
  [[nodiscard]] Project project_of(Graph graph) const;
  [[nodiscard]] Project load_project() const { return project_of(load_current()); }
  /// Throws if a `--project` pattern leads nowhere, even on disk. A slip there would leave files out.
  void require_meant_patterns(const Project& project) const;

 private:
  [[nodiscard]] Graph load(const std::string& path, const LoadOptions& options) const;

  Settings settings_;
  Feedback feedback_;
  Root root_;
  bool root_was_chosen_;
};

}  // namespace ripple
