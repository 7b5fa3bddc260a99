#include "analyzer/impact/flow.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "analyzer/support/error.hpp"

namespace ripple {
namespace {

void use_files_as_units(const Graph& graph, Flow& flow) {
  flow.file_of.resize(graph.file_count());
  std::iota(flow.file_of.begin(), flow.file_of.end(), 0);
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    flow.unit_of[node] = graph.file_of(node);
    if (graph.file_of(node) != none) continue;
    flow.unit_of[node] = static_cast<UnitId>(flow.file_of.size());
    flow.file_of.push_back(none);
  }
  const auto unit_count = static_cast<UnitId>(flow.file_of.size());
  flow.stops.assign(unit_count, 0);
  flow.relays = flow.stops;
  if (unit_count == graph.node_count()) return;
  std::vector<UnitId> groups = flow.unit_of;
  for (NodeId node = graph.first_node(graph.file_count()); node < graph.node_count(); ++node) {
    if (graph.kind(node) == Kind::relay) groups[node] = none;
  }
  flow.dependents = graph.dependents().grouped(unit_count, groups);
}

void use_nodes_as_units(const Graph& graph, Flow& flow) {
  std::iota(flow.unit_of.begin(), flow.unit_of.end(), 0);
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    const bool shields = flow.mode != Mode::function && graph.shields(node);
    flow.file_of.push_back(graph.file_of(node));
    flow.relays.push_back(graph.kind(node) == Kind::relay);
    flow.stops.push_back(shields || (flow.mode == Mode::floor && graph.file_of(node) != none));
  }
}

}  // namespace

bool supports(const Graph& graph, Mode mode) {
  return mode == Mode::file || mode == Mode::floor || graph.symbol_count() > 0;
}

void require_support(const Graph& graph, Mode mode) {
  if (!supports(graph, mode)) {
    throw Error(fmt::format("{} mode needs a graph of symbols, and this graph has only files", name_of(mode)),
                "Use file or floor mode. For Crystal, `ripple extract crystal MAIN.cr` makes such a graph; "
                "for your own tool, see docs/graph-format.md.");
  }
}

Flow::Flow(const Graph& graph, Mode mode)
    : mode(mode),
      file_count(graph.file_count()),
      dependents(graph.dependents()),
      unit_of(graph.node_count()) {
  require_support(graph, mode);
  if (mode == Mode::file) {
    use_files_as_units(graph, *this);
  } else {
    use_nodes_as_units(graph, *this);
  }
}

Flow Flow::with(std::span<const Fix> fixes) const {
  Flow result = *this;
  std::vector<Arc> cuts;
  for (const Fix fix : fixes) {
    if (fix.from == fix.to) result.stops[fix.to] = 1;
    if (fix.from != fix.to) cuts.push_back(fix);
  }
  result.dependents = dependents.without(std::move(cuts));
  return result;
}

std::vector<Edit> edits_in(const Graph& graph, std::span<const FileId> files, EditScope scope) {
  std::vector<Edit> edits;
  for (const FileId file : files) {
    for (NodeId node = graph.first_node(file); node < graph.first_node(file + 1); ++node) {
      if (graph.kind(node) != Kind::relay) edits.push_back({node, assumed_change(scope)});
    }
  }
  return edits;
}

Spread spread(const Flow& flow, std::span<const Edit> edits, FileId origin, Caller caller) {
  const Span span("spread", caller, [&] {
    std::vector<NodeId> nodes{origin};
    std::ranges::transform(edits, std::back_inserter(nodes), &Edit::node);
    return TraceFields{{"mode", std::string(name_of(flow.mode))}, {"edits", trace_hash(nodes)}};
  });
  std::vector<Change> changes(flow.unit_count(), Change::unedited);
  for (const Edit& edit : edits) {
    Change& change = changes[flow.unit_of[edit.node]];
    change = std::max(change, edit.change);
  }
  std::vector<UnitId> edited;
  Flags passes(flow.unit_count());
  for (UnitId unit = 0; unit < flow.unit_count(); ++unit) {
    if (changes[unit] != Change::unedited && (origin == none || flow.file_of[unit] == origin))
      edited.push_back(unit);
    passes[unit] = flow.passes(unit, changes[unit]);
  }

  Spread result{flow.dependents.search(edited, passes), std::move(changes),
                std::vector<UnitId>(flow.file_count, none)};
  for (const UnitId unit : result.units.order) {
    const FileId file = flow.file_of[unit];
    if (file == none) continue;
    UnitId& first = result.first_unit[file];
    // Among edits, the one that changes most explains the file best.
    if (first == none || (result.units.parent[unit] == unit && result.changes[unit] >= result.changes[first]))
      first = unit;
  }
  return result;
}

}  // namespace ripple
