#include "src/workspace/what_if.hpp"

#include <fmt/format.h>

#include "analyzer/advice/advice.hpp"
#include "analyzer/advice/assumptions.hpp"
#include "src/workspace/file_lookup.hpp"

namespace ripple {
namespace {

std::vector<Arc> uses_to_cut(const Graph& graph, const Workspace& workspace, const std::string& from,
                             const std::string& to) {
  const FileLookup lookup(graph, workspace.root());
  std::vector<Arc> uses;
  if (graph.symbol_count() == 0 || lookup.find_typed(from) || lookup.find_typed(to)) {
    uses = uses_between(graph, lookup.named(from), lookup.named(to));
  } else if (const Arc use{find_symbol(graph, to), find_symbol(graph, from)}; graph.dependents().has(use)) {
    uses.push_back(use);
  }
  if (uses.empty())
    throw Error(fmt::format("{} does not depend on {} directly", from, to),
                "Name the dependent first: --assume-cut USER USED.");
  return uses;
}

}  // namespace

std::vector<Option> assumption_options(WhatIfSettings& settings) {
  return {{"--assume-declared", "SYMBOL", "As if this function had a firm return type; may be repeated",
           &settings.assume_declared},
          {"--assume-cut", "A B", "As if A did not depend on B; may be repeated", &settings.assume_cut}};
}

Project with_assumptions(Project project, const Workspace& workspace, const WhatIfSettings& settings) {
  std::vector<NodeId> declared;
  for (const std::string& symbol : settings.assume_declared)
    declared.push_back(find_symbol(project.graph, symbol));
  if (settings.assume_cut.size() % 2 != 0)
    throw Error("--assume-cut needs two names", "Write --assume-cut USER USED.");
  std::vector<Arc> cut;
  for (std::size_t index = 0; index < settings.assume_cut.size(); index += 2) {
    std::ranges::copy(
        uses_to_cut(project.graph, workspace, settings.assume_cut[index], settings.assume_cut[index + 1]),
        std::back_inserter(cut));
  }
  if (!declared.empty() || !cut.empty()) project.graph = assuming(project.graph, declared, std::move(cut));
  return project;
}

}  // namespace ripple
