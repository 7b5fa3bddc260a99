#include "analyzer/impact/costs.hpp"

#include <algorithm>
#include <map>

#include "analyzer/model/root.hpp"

namespace ripple {
namespace {

Weight median_of(std::vector<Weight>& values) {
  const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

}  // namespace

void apply_costs(Project& project, const ByFile<std::optional<Weight>>& measured) {
  const Graph& graph = project.graph;
  std::map<std::string_view, std::vector<Weight>> by_extension;
  std::vector<Weight> all;
  for (const FileId file : graph.files()) {
    if (!measured[file] || graph.role(file) != FileRole::counted) continue;
    by_extension[extension_of(graph.file_name(file))].push_back(*measured[file]);
    all.push_back(*measured[file]);
  }
  std::map<std::string_view, Weight> estimates;
  const Ecosystem* with_headers = nullptr;
  for (auto& [extension, values] : by_extension) {
    estimates[extension] = median_of(values);
    const Ecosystem* const owner =
        ecosystem_where(graph.metadata().ecosystems, &Ecosystem::sources, extension);
    if (owner != nullptr && !owner->headers.empty()) with_headers = owner;
  }
  for (auto& [extension, estimate] : estimates) {
    if (with_headers != nullptr && (extension.empty() || matches_base_name(with_headers->headers, extension)))
      estimate = 0;
  }
  const Weight overall = all.empty() ? 0 : median_of(all);

  Selection& selection = project.selection;
  selection.own_weights.clear();
  project.measured.assign(graph.file_count(), 0);
  for (const FileId file : graph.files()) {
    const auto [kind, is_new] = estimates.try_emplace(extension_of(graph.file_name(file)), overall);
    if (is_new && with_headers != nullptr && !matches_base_name(with_headers->sources, kind->first))
      kind->second = 0;
    project.measured[file] = measured[file].has_value();
    const bool is_counted = graph.role(file) == FileRole::counted;
    selection.weights[file] = selection.counts(file) || graph.is_product(file)
                                  ? measured[file].value_or(is_counted ? kind->second : 0)
                                  : 0;
  }
}

}  // namespace ripple
