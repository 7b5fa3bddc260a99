// From a command's flags to the workspace that it runs in.
#pragma once

#include <string_view>

#include "src/workspace/workspace.hpp"

namespace ripple {

/// `flags` with ripple.toml applied.
[[nodiscard]] Workspace open_workspace(Settings flags);

/// The same, for a command with `names` after GRAPH. If GRAPH was left out, the word that was taken for it
/// joins the names, at the front.
[[nodiscard]] Workspace open_workspace(Settings flags, Texts& names);

/// The same, for a command that needs one name for each of `roles`.
[[nodiscard]] Workspace open_workspace(Settings flags, std::span<Text* const> names, const Texts& roles);

/// Says that those of `options`, which have spaces between them, that are among `flags` have no effect.
/// `where` follows those words. ripple.toml serves all commands, so its keys get no such note.
void note_unused(Settings flags, std::string_view options, std::string_view where);

/// The same for the flags that the mode or the base makes useless.
void note_unused(const Settings& flags, Question question, const BaseSettings& base = {});

}  // namespace ripple
