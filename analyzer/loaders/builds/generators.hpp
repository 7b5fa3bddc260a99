// A compiler's records stop at a generated file. The build's rules say what that is made from.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "analyzer/graph_builder.hpp"

namespace ripple {

/// By the name of an output: the names of the inputs of the rule that makes it.
using Recipes = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Makes each generated file that `builder` has depend on its inputs, through any tools that are built on the
/// way. `objects` gives the source that stands for each compiler output.
void add_generators(const Recipes& recipes, const std::map<std::string, NodeId, std::less<>>& objects,
                    const std::string& build_folder, GraphBuilder& builder);

}  // namespace ripple
