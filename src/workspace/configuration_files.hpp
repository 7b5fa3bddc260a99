#pragma once

#include <set>
#include <string>
#include <vector>

#include "analyzer/model/metadata.hpp"

namespace ripple {

/// The files that configure a build, so that a change to one affects everything.
class ConfigurationFiles {
 public:
  /// `chosen` patterns, if there are any, replace what the graph and its ecosystems say. It refers to
  /// `metadata`.
  ConfigurationFiles(const std::vector<std::string>& chosen, const Metadata& metadata);

  /// `is_near` says whether the file's folder concerns the graph at all.
  [[nodiscard]] bool contain(std::string_view name, bool is_near, bool is_in_graph) const;

  /// Whether it is a package's own settings, which concern only the files in and below its folder.
  [[nodiscard]] bool is_local(std::string_view name) const;

 private:
  bool knows_generators_ = false;
  std::string_view producers_;
  std::vector<Glob> chosen_;
  std::span<const Ecosystem> ecosystems_;
  std::set<std::string_view> read_;
};

}  // namespace ripple
