// The one propagation rule. A mode turns a Graph into a Flow; searches and counts see only the Flow.
#pragma once

#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "analyzer/model/graph.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {

enum class Mode : std::uint8_t { file, function, signature, floor };
template <>
inline constexpr auto enum_names<Mode> = spelled("file", "function", "signature", "floor");

/// What an edit does to a node.
enum class Change : std::uint8_t { unedited, body, signature };

/// What to assume about a changed file when there is no second graph to compare with.
enum class EditScope : std::uint8_t { any, body };
template <>
inline constexpr auto enum_names<EditScope> = spelled("any", "body");

[[nodiscard]] constexpr Change assumed_change(EditScope scope) {
  return scope == EditScope::any ? Change::signature : Change::body;
}

/// From a dependency to its dependent.
using UnitArc = BasicArc<UnitId>;

/// A dependency to remove.
struct Cut {
  UnitId dependency;
  UnitId dependent;

  friend auto operator<=>(const Cut&, const Cut&) = default;  // NOLINT(modernize-use-nullptr)
};

/// A unit to make shield its dependents.
struct Shield {
  UnitId unit;

  friend auto operator<=>(const Shield&, const Shield&) = default;  // NOLINT(modernize-use-nullptr)
};

/// An edit to the code that can only lower counts.
using Fix = std::variant<Cut, Shield>;

struct Flow {
  static constexpr std::uint8_t always = 2;

  /// Throws if the graph lacks what the mode needs.
  /// `for_running`, it also follows what joins code only when it runs, and leads to tests.
  Flow(const Graph& graph, Mode mode, bool for_running = false);

  [[nodiscard]] std::uint32_t unit_count() const { return dependents.vertex_count(); }
  [[nodiscard]] IdRange<UnitId> units() const { return file_of.ids(); }
  /// In file mode only.
  [[nodiscard]] static UnitId unit_of_file(FileId file) { return UnitId(file.number()); }

  /// What a change to `file` does to a unit.
  [[nodiscard]] Change change_to(UnitId unit, FileId file, EditScope scope) const {
    return file_of[unit] == file && !relays[unit] ? assumed_change(scope) : Change::unedited;
  }

  [[nodiscard]] Flow with(std::span<const Fix> fixes) const;

  /// Whether a re-analyzed unit makes its direct dependents re-analyzed.
  [[nodiscard]] bool passes(UnitId unit, Change change) const {
    if (stops[unit] == always) return false;
    if (!stops[unit] || change == Change::signature) return true;
    return mode == Mode::floor && change != Change::unedited;
  }

  Mode mode;
  std::uint32_t file_count;
  BasicAdjacency<UnitId> dependents;
  ByNode<UnitId> unit_of;
  ByUnit<NodeId> node_of;  ///< In file mode, the first of the file's nodes.
  ByUnit<FileId> file_of;  ///< `none` for a rule.
  UnitFlags stops;         ///< 1 for a shield, or `always`.
  UnitFlags relays;        ///< Whether it is never edited.
};

[[nodiscard]] bool supports(const Graph& graph, Mode mode);
/// Throws, and says how to get a better graph, unless the graph supports the mode.
void require_support(const Graph& graph, Mode mode);

/// Throws if the graph is flat. `question` names what cannot be answered.
void require_direct_edges(const Graph& graph, std::string_view question);

/// Why a node counts as edited.
enum class Difference : std::uint8_t { named, added, removed, signature, body, dependencies, gap };
template <>
inline constexpr auto enum_names<Difference> = spelled("named", "added", "removed", "signature", "body",
                                                       "dependencies", "gap");

struct Edit {
  NodeId node;
  Change change;
  Difference difference = Difference::named;
};

/// The edits that stand for "these files changed": all their nodes.
[[nodiscard]] std::vector<Edit> edits_in(const Graph& graph, std::span<const FileId> files, EditScope scope);

/// How far some edits travel.
struct Spread {
  Search<UnitId> units;
  ByUnit<Change> changes;
  ByFile<UnitId> first_unit;  ///< Its nearest re-analyzed unit, `none` if the file is spared.

  [[nodiscard]] bool affects(FileId file) const { return first_unit[file] != none; }
};

/// With `origin`, only the edits in that file start a change; the others still open their shields.
/// O(units + dependencies).
[[nodiscard]] Spread spread(const Flow& flow, std::span<const Edit> edits, FileId origin = none,
                            Caller caller = Caller());

}  // namespace ripple
