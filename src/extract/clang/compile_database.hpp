#pragma once

#include <string>
#include <vector>

#include "analyzer/model/root.hpp"

namespace ripple {

/// Its paths are absolute.
struct CompileCommand {
  std::string folder;
  std::string source;
  std::string output;    ///< Empty if the database does not say.
  std::string database;  ///< This entry alone, as the front end is to see it.
};

/// The commands in the `compile_commands.json` at `path`, in an order that does not depend on the file's.
[[nodiscard]] std::vector<CompileCommand> load_compile_database(const std::string& path, const Root& root);

}  // namespace ripple
