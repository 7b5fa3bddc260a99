#pragma once

#include <string>
#include <vector>

#include "analyzer/model/graph_builder.hpp"

namespace ripple {

/// The names of the builder's files under the root that are newer than all the `records`, sorted.
[[nodiscard]] std::vector<std::string_view> files_edited_after(const std::vector<std::string>& records,
                                                               const GraphBuilder& builder, unsigned threads);

}  // namespace ripple
