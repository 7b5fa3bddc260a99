// Advice as edits to the sources, each tried with the compiler on an overlay.
#pragma once

#include "analyzer/advice/advice.hpp"
#include "src/patch/edited_files.hpp"
#include "src/workspace/workspace.hpp"

namespace ripple {

struct Patch {
  Advice advice;  ///< The steps that held.
  EditedFiles files;
  std::size_t dropped = 0;
};

[[nodiscard]] Patch patch_includes(const Workspace& workspace, const Project& project, std::size_t most,
                                   const FileFlags& also_editable);
[[nodiscard]] Patch patch_return_types(const Workspace& workspace, const Project& project, std::size_t most);

}  // namespace ripple
