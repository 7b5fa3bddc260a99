#include "analyzer/model/suggestions.hpp"

#include <algorithm>

#include <numeric>
#include <tuple>
#include <unordered_map>

#include "analyzer/model/root.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

constexpr std::size_t far = 4;

// Levenshtein distance or `far` if it is that much or more.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) >= far) return far;
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column <= b.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == b[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
    if (*std::ranges::min_element(row) >= far) return far;
  }
  return std::min(row.back(), far);
}

}  // namespace

std::vector<std::string_view> nearest_file_names(const Graph& graph, std::string_view typed) {
  const std::string wanted = lowercase(typed);
  std::vector<std::tuple<std::size_t, std::string_view>> near;
  for (const FileId file : graph.files()) {
    const std::string_view name = graph.file_name(file);
    const std::size_t whole = edit_distance(wanted, lowercase(name));
    const std::size_t base = edit_distance(base_name(wanted), lowercase(base_name(name)));
    if (whole < far || base < far - 1) near.emplace_back(std::min(whole * 2, base * 2 + 3), name);
  }
  std::ranges::sort(near);
  std::vector<std::string_view> names;
  for (const auto& [distance, name] : near) {
    if (names.size() < 3 && distance <= std::get<0>(near.front()) + 2) names.push_back(name);
  }
  return names;
}

std::vector<std::optional<FileId>> files_in_other_case(const Graph& graph,
                                                       const std::vector<std::string>& names) {
  std::vector<std::optional<FileId>> found(names.size());
  std::unordered_multimap<std::string, std::size_t> wanted;
  for (std::size_t index = 0; index < names.size(); ++index) wanted.emplace(lowercase(names[index]), index);
  for (FileId file = 0; file < graph.file_count() && !names.empty(); ++file) {
    const auto [first, last] = wanted.equal_range(lowercase(graph.file_name(file)));
    std::for_each(first, last, [&](const auto& entry) {
      if (names[entry.second] != graph.file_name(file)) found[entry.second] = file;
    });
  }
  return found;
}

}  // namespace ripple
