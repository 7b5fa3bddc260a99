// Small operations on lists that the standard library lacks.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace ripple {

template <typename Value>
void sort_unique(std::vector<Value>& values) {
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

/// A view of the first `most` elements, or of all if there are fewer.
template <typename List>
[[nodiscard]] auto at_most(const List& list, std::size_t most) {
  return std::span(list.data(), std::min(list.size(), most));
}

}  // namespace ripple
