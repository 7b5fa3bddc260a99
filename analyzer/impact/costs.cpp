#include "analyzer/impact/costs.hpp"

#include <algorithm>
#include <map>

#include "analyzer/languages.hpp"

namespace ripple {
namespace {

Weight median_of(std::vector<Weight>& values) {
  const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

}  // namespace

void apply_costs(Project& project, std::span<const std::optional<Weight>> measured) {
  const Graph& graph = project.graph;
  std::map<std::string_view, std::vector<Weight>> by_extension;
  std::vector<Weight> all;
  for (FileId file = 0; file < graph.file_count(); ++file) {
    if (!measured[file]) continue;
    by_extension[extension_of(graph.file_name(file))].push_back(*measured[file]);
    all.push_back(*measured[file]);
  }
  std::map<std::string_view, Weight> medians;
  for (auto& [extension, values] : by_extension) medians[extension] = median_of(values);
  const Weight overall = median_of(all);
  const bool is_c_family =
      std::ranges::any_of(medians, [](const auto& entry) { return is_c_family_source(entry.first); });

  project.measured.assign(graph.file_count(), 0);
  for (FileId file = 0; file < graph.file_count(); ++file) {
    const std::string_view extension = extension_of(graph.file_name(file));
    const auto same_kind = medians.find(extension);
    Weight estimate = same_kind != medians.end() ? same_kind->second : overall;
    if (is_c_family &&
        (is_header(extension) || (same_kind == medians.end() && !is_c_family_source(extension))))
      estimate = 0;
    project.measured[file] = measured[file].has_value();
    project.selection.weights[file] *= measured[file].value_or(estimate);
  }
}

}  // namespace ripple
