// Which folder a project's names start from.
#pragma once

#include <optional>
#include <string>

#include "analyzer/model/graph.hpp"
#include "analyzer/model/root.hpp"

namespace ripple {

/// Absolute: the `given` folder, else the nearest with a ripple.toml, else the working folder.
[[nodiscard]] std::string root_folder(const std::optional<std::string>& given);

/// The path of the folder's ripple.toml, if it has one.
[[nodiscard]] std::optional<std::string> config_file_in(const std::string& folder);

/// Tools write paths as the shell spelled them, so $PWD's way to the root is a spelling too.
[[nodiscard]] Root root_at(const std::string& folder);

/// Throws if a build that lies in `home` compiled the project's files outside the root too. Its records
/// load from any subfolder, and results would lack the rest.
void refuse_partial_root(const Graph& graph, const std::string& home, const Root& root);

}  // namespace ripple
