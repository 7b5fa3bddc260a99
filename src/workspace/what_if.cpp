#include "src/workspace/what_if.hpp"

#include <fmt/format.h>

#include "analyzer/advice/assumptions.hpp"
#include "src/workspace/file_lookup.hpp"

namespace ripple {
namespace {

std::vector<Use> uses_to_cut(const Graph& graph, const Workspace& workspace, const std::string& from,
                             const std::string& to) {
  const FileLookup lookup(graph, workspace.root());
  std::vector<Use> uses;
  if (graph.symbol_count() == 0 || lookup.find_typed(from) || lookup.find_typed(to)) {
    uses = uses_between(graph, lookup.named(from), lookup.named(to));
  } else if (const Use use{find_symbol(graph, to), find_symbol(graph, from)}; graph.dependents().has(use)) {
    uses.push_back(use);
  }
  if (uses.empty())
    throw Error(fmt::format("{} does not depend on {} directly", from, to),
                "Name the dependent first: --assume-cut USER USED.");
  return uses;
}

}  // namespace

Project with_assumptions(Project project, const Workspace& workspace, const WhatIfSettings& settings) {
  std::vector<NodeId> declared;
  for (const std::string& symbol : settings.assume_declared) {
    if (project.graph.shields(declared.emplace_back(find_symbol(project.graph, symbol))))
      workspace.feedback().note(
          fmt::format("--assume-declared has no effect on {}, which shields already", symbol));
  }
  if (settings.assume_cut.size() % 2 != 0)
    throw Error("--assume-cut needs two names", "Write --assume-cut USER USED.");
  std::vector<Use> cut;
  for (std::size_t index = 0; index < settings.assume_cut.size(); index += 2) {
    std::ranges::copy(
        uses_to_cut(project.graph, workspace, settings.assume_cut[index], settings.assume_cut[index + 1]),
        std::back_inserter(cut));
  }
  if (!declared.empty() || !cut.empty()) project.graph = assuming(project.graph, declared, std::move(cut));
  return project;
}

}  // namespace ripple
