// The content of a `.tsbuildinfo`, before any meaning is given to it.
#pragma once

#include <string>
#include <vector>

#include "analyzer/model/root.hpp"

namespace ripple {

struct TypeScriptFile {
  std::string path;
  std::string name;
  std::string version;
  std::string signature;
  bool is_default_library = false;
  bool is_global = false;
  std::vector<std::size_t> imports;

  [[nodiscard]] bool is_library() const;
  [[nodiscard]] bool is_declaration() const;
};

struct BuildInfo {
  std::string name = {};
  std::vector<TypeScriptFile> files = {};

  bool is_incremental = true;  ///< If not, it says nothing about its files.
  bool checks_libraries = true;

  /// Paths from its options; empty where they are not set.
  std::string source_folder;
  std::string output_folder;
  std::string declaration_folder;
  std::string bundle;
};

/// The names in `text` are relative to `folder`. `source` names it in errors.
[[nodiscard]] BuildInfo parse_build_info(std::string_view text, const std::string& source,
                                         const std::string& folder, const Root& root);

}  // namespace ripple
