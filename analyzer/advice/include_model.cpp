#include "analyzer/advice/include_model.hpp"

namespace ripple {

IncludeModel::IncludeModel(const Project& project, const FileFlags& also_editable)
    : project(project),
      includes(project.graph.file_count()),
      needs(project.graph.file_count()),
      is_editable(project.graph.file_count()) {
  const Graph& graph = project.graph;
  for (const FileId file : graph.files()) {
    const bool is_private =
        graph.origin(file) != Origin::installed && graph.origin(file) != Origin::generated;
    is_editable[file] =
        (project.selection.in_project[file] && is_private) || (!also_editable.empty() && also_editable[file]);
  }
  for (const auto [used, user] : graph.dependents().arcs()) {
    const FileId header = graph.file_of(used);
    const FileId file = graph.file_of(user);
    if (header == none || file == none || header == file || graph.is_product(header) ||
        graph.is_product(file))
      continue;
    if (graph.kind(user) == Kind::needs) {
      needs[file].push_back({header, graph.kind(used) == Kind::type_name ? used : NodeId(none)});
    } else if (graph.kind(used) == Kind::text) {
      includes[file].push_back({header, graph.kind(user) == Kind::text ? graph.line_of_use(user, used) : 0});
    } else if (graph.kind(used) == Kind::file) {
      needs[file].push_back({header, none});  // Nothing says which part of it is used.
    }
  }
  for (std::vector<Include>& list : includes) std::ranges::stable_sort(list, {}, &Include::line);
}

BasicAdjacency<FileId> IncludeModel::include_graph() const {
  std::vector<BasicArc<FileId>> arcs;
  for (const FileId file : includes.ids()) {
    for (const Include& include : includes[file]) arcs.push_back({file, include.header});
  }
  return {static_cast<std::uint32_t>(includes.size()), std::move(arcs)};
}

bool has_line_numbers_in_code(const Graph& graph, FileId file) {
  return std::ranges::any_of(graph.nodes_of(file), [&](NodeId node) {
    return graph.kind(node) == Kind::text && std::ranges::any_of(graph.dependents()[node], [&](NodeId user) {
             return graph.kind(user) == Kind::needs && graph.file_of(user) == file;
           });
  });
}

}  // namespace ripple
