#include "analyzer/loaders/ecosystems/cxx/unrecorded_inputs.hpp"

#include <algorithm>

#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/loaders/io/disk_paths.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// gcc does not list what it took from a precompiled header. Without rules, any step may have used any.
void link_precompiled_headers(const Manifest& manifest, const SourcesByOutput& sources,
                              GraphBuilder& builder) {
  std::vector<std::string> all_headers;
  for (const auto& [output, source] : sources) {
    if (is_precompiled_header(output)) all_headers.push_back(output);
  }
  for (const auto& [output, source] : sources) {
    if (is_precompiled_header(output)) continue;
    const auto step = manifest.steps.find(output);
    for (const std::string& header : step == manifest.steps.end() ? all_headers : step->second.inputs) {
      if (!is_precompiled_header(header)) continue;
      if (const auto made = sources.find(header); made != sources.end())
        builder.add_dependency(source, made->second);
    }
  }
}

// `name_for` names a path that starts at the build folder.
template <typename NameFor>
void link_generated_files(const Manifest& manifest, const SourcesByOutput& sources, NameFor name_for,
                          GraphBuilder& builder, RecordedSteps& steps) {
  const std::string in_build_folder = name_for(".") + '/';
  Manifest::ByOutput recipes;
  for (const auto& [output, inputs] : manifest.other_rules)
    std::ranges::transform(inputs, std::back_inserter(recipes[name_for(output)]), name_for);
  std::map<std::string, NodeId> made;
  for (const auto& [output, source] : sources) made.emplace(name_for(output), source);

  std::vector<Manifest::ByOutput::const_iterator> open;
  for (const FileId file : builder.files()) {
    const auto recipe = recipes.find(builder.file_name(file));
    if (recipe != recipes.end() && made.emplace(recipe->first, builder.whole_file(file)).second)
      open.emplace_back(recipe);
  }

  const auto node_for = [&](const std::string& input) -> NodeId {
    if (const auto known = made.find(input); known != made.end()) return known->second;
    if (const auto recipe = recipes.find(input); recipe != recipes.end()) {
      open.emplace_back(recipe);
      return made[input] = builder.add_node({.kind = Kind::rule, .key = input});
    }
    // Nobody edits installed tools, or what CMake keeps for itself.
    const bool is_edited =
        is_under_root(input) && !input.starts_with(in_build_folder) && !contains(input, "CMakeFiles/");
    return is_edited ? builder.whole_file(builder.add_file(input)) : none;
  };
  while (!open.empty()) {
    const auto& [output, inputs] = *open.back();
    open.pop_back();
    // A generator may leave an output untouched. Ninja's log then knows that it ran.
    const std::optional<FileTime> ran =
        std::max(time_of(builder.root().absolute(output)),
                 time_of(builder.root().absolute(name_for(manifest.log_folder + "/.ninja_log"))));
    const FileId file = builder.file_of(made.at(output));
    if (file != none && ran) steps.add_step(file, *ran);
    for (const std::string& input : inputs) {
      const NodeId used = node_for(input);
      if (used == none) continue;
      builder.add_dependency(made.at(output), used);
      if (file != none && ran && builder.file_of(used) != none && is_there(builder.root().absolute(input)))
        steps.add_input(builder.file_of(used));
    }
  }
}

}  // namespace

void add_unrecorded_inputs(const Manifest& manifest, const SourcesByOutput& sources,
                           const std::string& build_folder, GraphBuilder& builder, RecordedSteps& steps) {
  link_precompiled_headers(manifest, sources, builder);
  DiskPaths paths(builder.root());
  const auto name_for = [&](const std::string& path) {
    return paths.name_for(joined_path(build_folder, path));
  };
  std::ranges::transform(manifest.configured_by, std::back_inserter(builder.metadata().configured_by),
                         name_for);
  if (!manifest.other_rules.empty()) link_generated_files(manifest, sources, name_for, builder, steps);
}

}  // namespace ripple
