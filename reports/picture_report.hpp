#pragma once

#include <string>

#include "analyzer/views/picture.hpp"

namespace ripple {

[[nodiscard]] std::string picture_as_dot(const Graph& graph, const Picture& picture);
[[nodiscard]] std::string picture_as_json(const Graph& graph, const Picture& picture);

}  // namespace ripple
