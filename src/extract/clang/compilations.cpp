#include "src/extract/clang/compilations.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "analyzer/loaders/ecosystems/cxx/build_folder.hpp"
#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"

namespace ripple {
namespace {

bool is_command_of(const BuildStep& step, const CompileCommand& command, const Build& build) {
  const std::filesystem::path output = build.absolute(step.outputs.front());
  return contains(command.database, output.lexically_relative(without_links(command.folder)).native());
}

}  // namespace

Compilations::Compilations(const std::string& path, const Root& root, unsigned threads)
    : folder(normal_path(
          without_links(std::filesystem::absolute(is_folder(path) ? path : joined_path(path, ".."))))),
      commands(
          load_compile_database(is_folder(path) ? joined_path(path, "compile_commands.json") : path, root)),
      build(configured_build(folder, root, threads)) {
  std::multimap<PathId, std::size_t> unclaimed;  // By source.
  for (std::size_t index = 0; index < build.steps.size(); ++index) {
    if (build.steps[index].action <= Action::precompile) unclaimed.emplace(build.steps[index].source, index);
  }
  std::map<PathId, std::size_t> unruled;
  for (const CompileCommand& command : commands) {
    const PathId source = build.id_of("", command.source);
    const auto [first, last] = unclaimed.equal_range(source);
    auto claimed = std::find_if(first, last, [&](const auto& entry) {
      return is_command_of(build.steps[entry.second], command, build);
    });
    if (claimed == last) claimed = first;
    step_of.push_back(claimed != last ? claimed->second : build.steps.size());
    if (claimed != last) {
      unclaimed.erase(claimed);
    } else {
      const PathId output =
          is_precompiled_header(command.output)
              ? build.id_of("", command.output)
              : build.id_of_name(fmt::format("{} (object {})", build.name(source), ++unruled[source]));
      build.steps.push_back({is_precompiled_header(command.output) ? Action::precompile : Action::compile,
                             {output},
                             {},
                             source});
    }
    const BuildStep& step = build.steps[step_of.back()];
    const std::string output = build.absolute(step.outputs.front());
    const std::string header(without_extension(output));
    if (step.action == Action::precompile && !is_there(header))
      precompiled_headers[header] =
          fmt::format("#include \"{}\"\n", from_seen_root(build.absolute(source), root.folder()));
  }
}

PathId Compilations::id_of(std::string_view seen_path) {
  const TextId known = seen_paths_.intern(seen_path);
  if (known == ids_.size()) ids_.push_back(build.id_of("", real_path_of(seen_path, build.root().folder())));
  return ids_[known];
}

}  // namespace ripple
