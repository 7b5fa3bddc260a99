#include "analyzer/loaders/producer.hpp"

#include <fmt/format.h>

#include "analyzer/loaders/ecosystems/cxx/build_folder.hpp"
#include "analyzer/loaders/ecosystems/cxx/dialects.hpp"
#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

constexpr std::string_view build_files =
    ".ninja_deps .ninja_log *.ninja CMakeCache.txt Makefile compile_commands.json";

// No single file of a build is a graph, but some are easily taken for one.
bool refuse_part_of_build(std::string_view text, const std::string& source) {
  if (matches_base_name(build_files, source) && !trimmed(text).starts_with('['))
    throw Error("this is a file of a build, not a graph", "Give the build folder that holds it.", {source});
  if (trimmed(text).starts_with('[') && contains(text, "\"directory\"")) {
    throw Error("this is a compilation database, not a graph",
                fmt::format("Make a graph from it: ripple extract includes {}", source), {source, 1});
  }
  return false;
}

}  // namespace

Producer cxx_producer() {
  return {.ecosystem = {.name = "cxx",
                        .sources = std::string(cxx_sources),
                        .headers = std::string(cxx_headers),
                        .configuration = "CMakeLists.txt CMakePresets.json Makefile makefile GNUmakefile "
                                         "Makefile.* configure.ac build.ninja meson.build meson.options "
                                         "meson_options.txt BUILD.gn conanfile.py conanfile.txt vcpkg.json",
                        .shared_configuration = "*.cmake *.mk *.mak *.gni",
                        .generator_inputs = "*.cmakein *.td *.y *.yy *.l *.ll *.re *.rl",
                        .tests = "**/test/* **/tests/* **/test_* *_test.* *_unittest.*"},
          .dialects = {clang_dialect(), ninja_dialect(), cmake_dialect(), doxygen_dialect()},
          .records = RecordReader{.description = "a C or C++ build folder",
                                  .how_to_make = "build with ninja or with -MD",
                                  .endings = build_record_endings,
                                  .other_files = build_files,
                                  .read_folder = read_build_folder,
                                  .recognises = refuse_part_of_build}};
}

}  // namespace ripple
