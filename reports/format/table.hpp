// Aligned columns of text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ripple {

using Rows = std::vector<std::vector<std::string>>;

/// Indented lines with aligned columns. `alignment` has `<` or `>` for each column.
[[nodiscard]] std::vector<std::string> aligned(const Rows& rows, std::string_view alignment);

/// A blank line, the heading and the aligned rows; nothing if there are no rows.
[[nodiscard]] std::string section(const std::string& heading, const Rows& rows, std::string_view alignment);

}  // namespace ripple
