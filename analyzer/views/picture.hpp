// A graph that is small enough to read, and to lay out in a moment.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "analyzer/impact/project.hpp"

namespace ripple {

/// How the DOT of a picture starts, so that it is never taken for a dependency graph.
inline constexpr std::string_view picture_opening =
    "digraph ripple {\n  graph [rankdir=LR, fontname=Helvetica,";

enum class Role : std::uint8_t { plain, changed, affected, spared };
template <>
inline constexpr auto enum_names<Role> = spelled("plain", "changed", "affected", "spared");

enum class Fold : std::uint8_t { file, cycle, folder, rest_of_folder, outside };
template <>
inline constexpr auto enum_names<Fold> = spelled("file", "cycle", "folder", "rest_of_folder", "outside");

struct Box {
  Role role;
  Fold fold;
  std::string_view name;  ///< A file's or a folder's; for a cycle, one of its files'.
  std::size_t files;
};

struct Arrow {
  Arc boxes;              ///< From a dependency to its dependent.
  std::size_t count = 0;  ///< The pairs of files that it stands for.
  NodeId shield = none;   ///< For an arrow to spared files, one of the nodes that stop the change.
};

struct Picture {
  Question question;
  bool shows_change;
  std::vector<Box> boxes;
  std::vector<Arrow> arrows;
  std::size_t arrows_left_out = 0;
};

/// How a change to the files spreads or, with none, how the project's files depend on each other.
[[nodiscard]] Picture picture_of(const Project& project, Question question, std::span<const FileId> changed,
                                 std::size_t most_boxes);

}  // namespace ripple
