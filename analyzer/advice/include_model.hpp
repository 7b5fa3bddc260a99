// A graph of C or C++ as advice sees it: what each file includes, and what it needs from others.
#pragma once

#include "analyzer/impact/project.hpp"

namespace ripple {

struct IncludeModel {
  /// It refers to the project.
  IncludeModel(const Project& project, const FileFlags& also_editable);

  struct Include {
    FileId header;
    std::uint32_t line;  ///< 0 for one that cannot be removed, since it is not written in the file.
  };
  struct Need {
    FileId header;
    NodeId type_name;  ///< `none` unless a forward declaration would do.
  };

  /// From each file to those that it includes.
  [[nodiscard]] BasicAdjacency<FileId> include_graph() const;

  const Project& project;
  ByFile<std::vector<Include>> includes;  ///< In the order of their lines.
  ByFile<std::vector<Need>> needs;
  FileFlags is_editable;
};

/// Whether the code that is compiled from this file holds its line numbers, as that of `assert` does.
[[nodiscard]] bool has_line_numbers_in_code(const Graph& graph, FileId file);

}  // namespace ripple
