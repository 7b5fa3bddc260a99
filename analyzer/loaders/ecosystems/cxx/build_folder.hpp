#pragma once

#include <map>
#include <span>
#include <string>

#include "analyzer/loaders/load_options.hpp"
#include "analyzer/model/graph_builder.hpp"

namespace ripple {

inline const std::vector<std::string_view> depfile_endings{".d", ".Po", ".Plo"};

/// Whether CMake or Ninja keeps its files in `folder`.
[[nodiscard]] bool is_configured_build(const std::string& folder);

/// Adds what the compiler read in a C or C++ build, from `.ninja_deps` and `depfiles`, or nothing if there is
/// no such build. It only reads the folder.
void read_build_folder(const std::string& folder, std::span<const std::string> depfiles,
                       const LoadOptions& options, GraphBuilder& builder);

/// The name of each compile step's source, by its output as the build spells it. Empty if the folder has no
/// records.
[[nodiscard]] std::map<std::string, std::string> sources_by_output(const std::string& folder,
                                                                   const Root& root);

}  // namespace ripple
