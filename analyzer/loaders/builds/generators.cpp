#include "analyzer/loaders/builds/generators.hpp"
#include "analyzer/text.hpp"

namespace ripple {

void add_generators(const Recipes& recipes, const std::map<std::string, NodeId, std::less<>>& objects,
                    const std::string& build_folder, GraphBuilder& builder) {
  std::map<std::string, NodeId, std::less<>> made = objects;
  std::vector<Recipes::const_iterator> open;
  for (FileId file = 0; file < builder.file_count(); ++file) {
    const auto recipe = recipes.find(builder.file_name(file));
    if (recipe != recipes.end() && made.emplace(recipe->first, builder.whole_file(file)).second)
      open.push_back(recipe);
  }

  const auto node_for = [&](const std::string& input) {
    if (const auto known = made.find(input); known != made.end()) return known->second;
    if (const auto recipe = recipes.find(input); recipe != recipes.end()) {
      open.push_back(recipe);
      return made[input] = builder.add_node({.kind = Kind::rule, .key = input});
    }
    // Nobody edits installed tools, or what CMake keeps for itself.
    const bool is_edited =
        is_under_root(input) && !input.starts_with(build_folder + '/') && !contains(input, "CMakeFiles/");
    return is_edited ? builder.whole_file(builder.add_file(input)) : none;
  };
  while (!open.empty()) {
    const auto& [output, inputs] = *open.back();
    open.pop_back();
    for (const std::string& input : inputs) {
      if (const NodeId used = node_for(input); used != none) builder.add_dependency(made.at(output), used);
    }
  }
}

}  // namespace ripple
