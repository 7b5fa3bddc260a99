// A build's steps, joined with the commands of its compilation database.
#pragma once

#include "analyzer/loaders/ecosystems/cxx/build.hpp"
#include "src/extract/clang/front_end_runs.hpp"

namespace ripple {

struct Compilations {
  /// `path` is a build folder or a compile_commands.json.
  Compilations(const std::string& path, const Root& root, unsigned threads);

  /// The path that a unit names.
  PathId id_of(std::string_view seen_path);

  std::string folder;
  std::vector<CompileCommand> commands;
  Build build;                       ///< It has a step for each command, even where there are no rules.
  std::vector<std::size_t> step_of;  ///< By command.
  /// GCC finds a precompiled header where its text is not, and clang needs the text.
  Replacements precompiled_headers;

 private:
  Interner seen_paths_;
  std::vector<PathId> ids_;
};

}  // namespace ripple
