// The file that each node of a plain graph stands for.
#pragma once

#include <string>
#include <vector>

#include "analyzer/loaders/dot/dot_graph.hpp"
#include "analyzer/loaders/load_options.hpp"

namespace ripple {

struct NodeName {
  std::string text;
  bool is_path = true;
};

class NodeNames {
 public:
  NodeNames(const DotGraph& dot, const LoadOptions& options);

  [[nodiscard]] NodeName operator[](std::uint32_t node) const;
  /// The labels that name nodes, once each, and whether several nodes have it.
  [[nodiscard]] const std::map<std::string, bool>& labels() const { return is_shared_; }
  [[nodiscard]] bool asked_disk() const { return asked_disk_; }

 private:
  [[nodiscard]] std::string_view spelling(std::uint32_t node) const {
    return labels_.empty() || labels_[node].empty() ? dot_.nodes[node] : std::string_view(labels_[node]);
  }
  void read_labels();
  void find_false_roots(const Root& root);

  const DotGraph& dot_;
  std::vector<std::string> labels_;  // Empty if the ids are the names.
  std::map<std::string, bool> is_shared_;
  bool has_windows_paths_ = false;
  bool has_false_roots_ = false;
  bool asked_disk_ = false;
};

}  // namespace ripple
