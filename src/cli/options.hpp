// What the user chose for a command that reads a graph, by flag or in ripple.toml.
#pragma once

#include "analyzer/gate/policy.hpp"
#include "src/cli/command.hpp"

namespace ripple {

struct Settings {
  Text graph;
  Text root;
  Text config;
  Text mode;
  Text edit;
  Text edges;
  Text names;
  Text dialect;
  Texts project;
  Texts exclude;
  Text count;
  bool all = false;
  Number jobs;
  bool no_cache = false;

  // Only in ripple.toml.
  std::optional<Texts> invalidate_all;
  Policy policy;
};

struct BaseSettings {
  Text graph;
  Text root;
};

[[nodiscard]] std::vector<Option> base_options(BaseSettings& base);

/// The flags that ripple.toml can hold too, under the same names.
[[nodiscard]] std::vector<Option> stored_options(Settings& settings);

[[nodiscard]] Option root_option(Settings& settings);
[[nodiscard]] Option jobs_option(Settings& settings);

/// The GRAPH argument, and all the flags that go with it. Where `names_follow`, GRAPH may be left out
/// before the name of a source file.
[[nodiscard]] std::vector<Option> graph_options(Settings& settings, bool names_follow = false);

}  // namespace ripple
