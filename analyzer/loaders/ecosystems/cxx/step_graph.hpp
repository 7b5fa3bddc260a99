#pragma once

#include <vector>

#include "analyzer/loaders/ecosystems/cxx/build.hpp"
#include "analyzer/model/graph_builder.hpp"

namespace ripple {

/// The key of the node for the files that the build makes with its own programs, and does not compile.
inline constexpr std::string_view generated_data = "(generated data)";

/// What of a build is in its graph.
struct StepsInGraph {
  std::vector<std::uint32_t> steps;  ///< Those that compile or link, and all that they need.
  std::vector<FileId> files;         ///< By path; `none` for one that is no file of the graph.
  std::vector<NodeId> step_nodes;    ///< By step.
};

/// Translates the steps into the one model.
StepsInGraph add_steps(const Build& build, const Producers& producers, GraphBuilder& builder);

}  // namespace ripple
