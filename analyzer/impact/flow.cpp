#include "analyzer/impact/flow.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/support/error.hpp"

namespace ripple {
namespace {

bool is_followed(Kind kind, bool for_running) {
  return !is_outside_modes(kind) || (for_running && is_for_running(kind));
}

void use_files_as_units(const Graph& graph, Flow& flow, bool for_running) {
  // Where a file's text has a node, its includes say who is compiled again, and its declarations do not.
  FileFlags has_text(graph.traits().compiles_sources_apart ? graph.file_count() : 0);
  for (NodeId node = 0; !has_text.empty() && node < graph.node_count(); ++node) {
    if (graph.kind(node) == Kind::text && graph.file_of(node) != none) has_text[graph.file_of(node)] = 1;
  }
  ByNode<UnitId> groups(graph.node_count());
  const auto add = [&](NodeId node, bool starts_unit) {
    const FileId file = graph.file_of(node);
    if (starts_unit) {
      flow.node_of.push_back(node);
      flow.file_of.push_back(file);
    }
    flow.unit_of[node] = UnitId(flow.file_of.size() - 1);
    const bool is_left_out =
        !is_followed(graph.kind(node), for_running) || (file == none && graph.kind(node) == Kind::relay) ||
        (!has_text.empty() && file != none && has_text[file] && is_declaration(graph.kind(node)));
    if (!is_left_out) groups[node] = flow.unit_of[node];
  };
  std::vector<NodeId> steps;  // They come last, so that a file's unit has the file's number.
  for (const NodeId node : graph.nodes()) {
    const FileId file = graph.file_of(node);
    const bool starts_unit = file == none || file == flow.file_of.size();
    graph.kind(node) == Kind::step && !starts_unit ? steps.push_back(node) : add(node, starts_unit);
  }
  for (const NodeId step : steps) add(step, true);
  const auto unit_count = static_cast<std::uint32_t>(flow.file_of.size());
  flow.stops.assign(unit_count, 0);
  flow.relays = flow.stops;
  if (unit_count != graph.node_count() || !steps.empty() || std::ranges::count(groups, UnitId(none)) > 0)
    flow.dependents = graph.dependents().grouped(unit_count, groups);
}

void use_nodes_as_units(const Graph& graph, Flow& flow) {
  for (const NodeId node : graph.nodes()) {
    const bool shields = flow.mode != Mode::function && graph.shields(node);
    flow.unit_of[node] = UnitId(node.number());
    flow.node_of.push_back(node);
    flow.file_of.push_back(graph.file_of(node));
    flow.relays.push_back(graph.kind(node) == Kind::relay);
    const bool stops = shields || (flow.mode == Mode::floor && graph.file_of(node) != none);
    flow.stops.push_back(graph.kind(node) == Kind::text ? Flow::always : stops);
  }
}

void leave_out_other_kinds(const Graph& graph, Flow& flow, bool for_running) {
  if (std::ranges::none_of(graph.tables().nodes, is_outside_modes, &StoredNode::kind)) return;
  ByNode<UnitId> kept = flow.unit_of;
  for (const NodeId node : graph.nodes()) {
    if (!is_followed(graph.kind(node), for_running)) kept[node] = none;
  }
  flow.dependents = graph.dependents().grouped(graph.node_count(), kept);
}

}  // namespace

bool supports(const Graph& graph, Mode mode) {
  return mode == Mode::file || (mode == Mode::floor ? !graph.traits().is_flat : graph.symbol_count() > 0);
}

void require_direct_edges(const Graph& graph, std::string_view question) {
  if (!graph.traits().is_flat) return;
  throw Error(fmt::format("{} needs to know who includes whom, and a build folder does not say", question),
              "Use the graph that `ripple extract includes` makes from it.");
}

void require_support(const Graph& graph, Mode mode) {
  if (mode == Mode::floor) require_direct_edges(graph, "floor mode");
  if (!supports(graph, mode)) {
    throw Error(fmt::format("{} mode needs a graph of symbols, and this graph has only files", name_of(mode)),
                "Use file mode. `ripple extract --help` lists the compilers that give such a graph; "
                "for your own tool, see docs/graph-format.md.");
  }
}

Flow::Flow(const Graph& graph, Mode mode, bool for_running)
    : mode(mode),
      file_count(graph.file_count()),
      dependents(graph.dependents()),
      unit_of(graph.node_count()) {
  require_support(graph, mode);
  node_of.reserve(graph.node_count());
  file_of.reserve(graph.node_count());
  if (mode == Mode::file) {
    use_files_as_units(graph, *this, for_running);
  } else {
    use_nodes_as_units(graph, *this);
    leave_out_other_kinds(graph, *this, for_running);
  }
}

Flow Flow::with(std::span<const Fix> fixes) const {
  Flow result = *this;
  std::vector<UnitArc> cuts;
  for (const Fix& fix : fixes) {
    if (const auto* shield = std::get_if<Shield>(&fix)) result.stops[shield->unit] = 1;
    if (const auto* cut = std::get_if<Cut>(&fix)) cuts.push_back({cut->dependency, cut->dependent});
  }
  result.dependents = dependents.without(std::move(cuts));
  return result;
}

std::vector<Edit> edits_in(const Graph& graph, std::span<const FileId> files, EditScope scope) {
  std::vector<Edit> edits;
  for (const FileId file : files) {
    for (const NodeId node : graph.nodes_of(file)) {
      if (graph.kind(node) != Kind::relay) edits.push_back({node, assumed_change(scope)});
    }
  }
  return edits;
}

Spread spread(const Flow& flow, std::span<const Edit> edits, FileId origin, Caller caller) {
  const Span span("spread", caller, [&] {
    std::vector<std::uint32_t> nodes{origin};
    std::ranges::transform(edits, std::back_inserter(nodes), &Edit::node);
    return TraceFields{{"mode", std::string(name_of(flow.mode))}, {"edits", trace_hash(nodes)}};
  });
  ByUnit<Change> changes(flow.unit_count(), Change::unedited);
  for (const Edit& edit : edits) {
    Change& change = changes[flow.unit_of[edit.node]];
    change = std::max(change, edit.change);
  }
  std::vector<UnitId> edited;
  UnitFlags passes(flow.unit_count());
  for (const UnitId unit : flow.units()) {
    if (changes[unit] != Change::unedited && (origin == none || flow.file_of[unit] == origin))
      edited.push_back(unit);
    passes[unit] = flow.passes(unit, changes[unit]);
  }

  Spread result{flow.dependents.search(edited, passes), std::move(changes), ByFile<UnitId>(flow.file_count)};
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
