#pragma once

#include <span>

#include "analyzer/graph_builder.hpp"
#include "analyzer/loaders/builds/build_info.hpp"

namespace ripple {

/// Adds TypeScript projects. Where one reads a declaration file that another wrote, it depends on the source.
void add_typescript_projects(std::span<const BuildInfo> projects, GraphBuilder& builder);

}  // namespace ripple
