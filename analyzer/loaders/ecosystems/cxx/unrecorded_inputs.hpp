// A compiler's records stop at a precompiled header or a generated file. The build's rules say more.
#pragma once

#include <map>
#include <string>

#include "analyzer/loaders/ecosystems/cxx/build_gaps.hpp"
#include "analyzer/loaders/ecosystems/cxx/manifest.hpp"
#include "analyzer/model/graph_builder.hpp"

namespace ripple {

/// The source that stands for each compile step.
using SourcesByOutput = std::map<std::string, NodeId>;

/// Makes sources depend on their precompiled headers, and generated files on their inputs, through any tools
/// that are built on the way. Notes what configured the build, and adds each generated file to `steps`.
/// `build_folder` is absolute.
void add_unrecorded_inputs(const Manifest& manifest, const SourcesByOutput& sources,
                           const std::string& build_folder, GraphBuilder& builder, RecordedSteps& steps);

}  // namespace ripple
