#pragma once

#include <span>

#include "analyzer/loaders/ecosystems/typescript/build_info.hpp"
#include "analyzer/model/graph_builder.hpp"

namespace ripple {

/// Adds TypeScript projects. Where one reads a declaration file that another wrote, it depends on the source.
void add_typescript_projects(std::span<const BuildInfo> projects, GraphBuilder& builder);

}  // namespace ripple
