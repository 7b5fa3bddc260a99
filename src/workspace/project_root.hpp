// Which folder a project's names start from.
#pragma once

#include <string>

#include "analyzer/model/graph.hpp"
#include "analyzer/model/root.hpp"

namespace ripple {

/// The nearest folder with a ripple.toml, else the working folder.
[[nodiscard]] std::string nearest_root(const std::string& working_folder);

/// Tools write paths as the shell spelled them, so $PWD's way to the root is a spelling too.
[[nodiscard]] Root root_at(const std::string& folder, const std::string& working_folder);

/// Throws if a build that lies in `home` compiled the project's files outside the root too. Its records
/// load from any subfolder, and results would lack the rest.
void refuse_partial_root(const Graph& graph, const std::string& home, const Root& root);

}  // namespace ripple
