#include "src/workspace/build_files.hpp"

#include <algorithm>

#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

constexpr std::string_view project_files =
    "CMakeLists.txt CMakePresets.json Makefile makefile GNUmakefile Makefile.* configure.ac "
    "build.ninja meson.build meson.options meson_options.txt BUILD BUILD.bazel WORKSPACE WORKSPACE.bazel "
    "MODULE.bazel .bazelrc BUILD.gn conanfile.py conanfile.txt vcpkg.json shard.yml shard.override.yml "
    "package.json package-lock.json npm-shrinkwrap.json pnpm-lock.yaml bun.lockb tsconfig.json mix.exs "
    "Cargo.toml go.mod go.sum pom.xml build.gradle build.gradle.kts settings.gradle settings.gradle.kts "
    "pyproject.toml setup.py requirements.txt *.lock";

// A build can include these from anywhere in its repository.
constexpr std::string_view shared_files = "*.cmake *.mk *.mak *.bzl *.gni tsconfig[.-]*.json";

// Code is generated from these, and few graphs say which.
constexpr std::string_view generator_inputs =
    "*.in *.cmakein *.proto *.fbs *.thrift *.capnp *.td *.y *.yy *.l *.ll *.re *.rl";

std::vector<Glob> in_any_folder(std::string_view names) {
  std::vector<Glob> globs;
  for (const std::string_view name : split(names, " ")) globs.emplace_back(std::string("**/").append(name));
  return globs;
}

}  // namespace

BuildFiles::BuildFiles(const std::optional<std::vector<std::string>>& chosen,
                       const std::vector<std::string>& read) {
  if (chosen) {
    anywhere_ = std::vector<Glob>(chosen->begin(), chosen->end());
    return;
  }
  anywhere_ = in_any_folder(shared_files);
  near_ = in_any_folder(project_files);
  unless_in_graph_ = in_any_folder(generator_inputs);
  read_.insert(read.begin(), read.end());
}

bool BuildFiles::contain(std::string_view name, bool is_near, bool is_in_graph) const {
  const auto is_among = [&](const std::vector<Glob>& globs) {
    return std::ranges::any_of(globs, [&](const Glob& glob) { return glob.matches(name); });
  };
  if (is_among(anywhere_) || (is_near && is_among(near_))) return true;
  return !is_in_graph && (read_.contains(name) || (is_near && is_among(unless_in_graph_)));
}

}  // namespace ripple
