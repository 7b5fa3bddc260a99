// For each target, CMake writes build.make with the rules, DependInfo.cmake with each object's source and
// depfile, and depend.make with what it has scanned for itself, as for Fortran.
#include <filesystem>

#include <map>
#include <utility>

#include "analyzer/loaders/ecosystems/cxx/build_rules.hpp"
#include "analyzer/loaders/ecosystems/cxx/depfile.hpp"
#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

using Row = std::vector<std::string_view>;

// The quoted words on each line of the lists that start with `opening`.
std::vector<Row> rows_of(std::string_view text, std::string_view opening) {
  std::vector<Row> rows;
  bool is_inside = false;
  for (const std::string_view line : split(text, "\n")) {
    if (!trimmed(line).starts_with('"')) {
      is_inside = line.starts_with(opening);
    } else if (is_inside) {
      const Row parts = split(line, "\"");
      Row& row = rows.emplace_back();
      for (std::size_t index = 1; index < parts.size(); index += 2) row.push_back(parts[index]);
    }
  }
  return rows;
}

class TargetReader {
 public:
  TargetReader(const std::string& folder, Build& build) : folder_(folder), build_(build) {}

  void add_target(const std::string& target_folder) {
    add_rules(target_folder + "/build.make");
    add_rules(target_folder + "/depend.make");
    const std::string info = text_if_there(target_folder + "/DependInfo.cmake");
    for (const Row& row : rows_of(info, "set(CMAKE_DEPENDS_CHECK_")) {
      if (row.size() == 2) set_source(row[1], row[0]);
    }
    for (const Row& row : rows_of(info, "set(CMAKE_DEPENDS_DEPENDENCY_FILES")) {
      if (row.size() != 4) continue;
      if (!row[0].empty()) set_source(row[1], row[0]);
      const std::size_t step = step_for(row[1]);
      if (std::exchange(build_.steps[step].asks_what_is_read, true)) continue;
      // A command of the user's own runs in the folder of its target.
      build_.depfiles.push_back({step, joined_path(folder_, row[3]), joined_path(target_folder, "../..")});
    }
  }

  // Only the list of files to clean has them, so each is taken to come from all the commands of its target.
  void add_byproducts(const std::string& target_folder) {
    std::vector<PathId> commands{build_.id_of(target_folder, "depend"),
                                 build_.id_of(folder_, without_extension(target_folder))};
    std::erase_if(commands, [&](PathId path) { return !steps_.contains(path); });
    const std::string text = commands.empty() ? "" : text_if_there(target_folder + "/cmake_clean.cmake");
    for (const Row& row : rows_of(text, "file(REMOVE_RECURSE")) {
      const PathId path = build_.id_of(joined_path(target_folder, "../.."), row.front());
      if (!steps_.contains(path)) build_.steps.push_back({Action::generate, {path}, commands});
    }
  }

 private:
  std::size_t step_for(std::string_view target) {
    const PathId output = build_.id_of(folder_, target);
    const auto [known, is_new] = steps_.try_emplace(output, build_.steps.size());
    if (is_new) build_.steps.push_back({Action::generate, {output}});
    return known->second;
  }

  // A precompiled header is listed as a second source.
  void set_source(std::string_view object, std::string_view source) {
    BuildStep& step = build_.steps[step_for(object)];
    if (step.source != none) return;
    step.action = is_precompiled_header(object) ? Action::precompile : Action::compile;
    step.source = build_.id_of(folder_, source);
  }

  // CMake writes each rule's paths without variables, which makes its first line a depfile.
  void add_rules(const std::string& path) {
    const std::string text = replaced(text_if_there(path), "\\\n", " ");
    for (const std::string_view line : split(text, "\n")) {
      const std::size_t colon = line.find(": ");
      if (line.empty() || contains("\t#%.$", line.substr(0, 1)) != line.starts_with("../") ||
          colon == std::string_view::npos || contains(line.substr(0, colon), " = "))
        continue;
      for (const DepfileRule& rule : parse_depfile(line, path)) {
        for (const std::string& target : rule.targets) add_inputs(step_for(target), rule.inputs);
      }
    }
  }

  void add_inputs(std::size_t step, const std::vector<std::string>& inputs) {
    for (const std::string& input : inputs) {
      if (input.ends_with(".dir/link.txt")) build_.steps[step].action = Action::link;
      build_.steps[step].inputs.push_back(build_.id_of(folder_, input));
    }
  }

  const std::string& folder_;
  Build& build_;
  std::map<PathId, std::size_t> steps_;  // By output.
};

}  // namespace

void add_cmake_make_rules(const std::string& folder, Build& build) {
  const std::string settings = folder + "/CMakeFiles/Makefile.cmake";
  const std::string text = text_if_there(settings);
  BuildFolder added{
      folder, {}, std::max(time_of(settings), time_of(folder + "/CMakeFiles/cmake.check_cache"))};
  for (const Row& row : rows_of(text, "set(CMAKE_MAKEFILE_DEPENDS"))
    added.configured_by.push_back(build.id_of(folder, row.front()));
  build.folders.push_back(std::move(added));
  TargetReader reader(folder, build);
  const std::vector<Row> targets = rows_of(text, "set(CMAKE_DEPEND_INFO_FILES");
  for (const Row& row : targets) reader.add_target(joined_path(folder, folder_part(row.front())));
  for (const Row& row : targets) reader.add_byproducts(joined_path(folder, folder_part(row.front())));
}

}  // namespace ripple
