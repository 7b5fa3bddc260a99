// Seeded projects that mix what builds can do. The oracle is the build tool: edit an input, build, and see
// from the times of the outputs what was compiled and linked. RIPPLE_BUILD_SEEDS asks for more than one
// project of each kind.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analyzer/support/text.hpp"
#include "src/system/environment.hpp"
#include "tests/support/plain_model.hpp"
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

struct Toolchain {
  std::string name;
  std::string needs;
  std::string configure;

  friend std::ostream& operator<<(std::ostream& stream, const Toolchain& tools) {
    return stream << tools.name;
  }
};

class MixedBuild : public Sandbox, public testing::WithParamInterface<Toolchain> {
 protected:
  // Each input has a number in it that an edit changes, so that no step finds its output unchanged.
  void write_input(const std::string& name, const std::string& text) {
    write(name, text);
    inputs.push_back(name);
  }

  std::string some_include() {
    const std::uint32_t header = below(random, 6);
    return header == 5 ? "#include \"made.h\"\n" : fmt::format("#include \"h{}.h\"\n", header);
  }

  void write_sources() {
    for (std::uint32_t header = 0; header < 5; ++header) {
      const std::string inner = header % 2 == 1 ? fmt::format("#include \"h{}.h\"\n", header - 1) : "";
      write_input(fmt::format("h{}.h", header), fmt::format("{}#define H{} 10\n", inner, header));
    }
    write_input("table.txt", "#define TABLE 10\n");
    write_input("extra.txt", "#define EXTRA 10\n");
    write_input("tool.h", "#define TOOL 10\n");
    write_input("tool.c", R"(#include <stdio.h>
#include "tool.h"
static void copy(const char* path, FILE* to) { FILE* from = fopen(path, "r"); for (int c; (c = getc(from)) > 0;) putc(c, to); }
int main(int count, char** words) {
  FILE* out = fopen(words[3], "w");
  copy(words[1], out); copy(words[2], out); fprintf(out, "// %d %d\n", TOOL, 10);
  fprintf(fopen(words[4], "w"), "%s: %s\n", words[3], words[2]);
})");
    write_input("twice.c",
                "#ifdef ONE\n#include \"h0.h\"\n#else\n#include \"h4.h\"\n#endif\nstatic int twice = 10;\n");
    write_input("pch/common.h", "#include \"../h2.h\"\n#define COMMON 10\n");
  }

  void write_target(std::uint32_t target, std::string& cmake, std::string& meson) {
    const bool is_program = target >= 2;
    Names sources;
    for (std::uint32_t index = 0; index < 2 + below(random, 2); ++index) {
      const std::string name = fmt::format("s{}{}", target, index);
      write_input(name + ".c", fmt::format("{}{}int {} = 10;\n{}", some_include(), some_include(), name,
                                           is_program && index == 0 ? "int main() {}\n" : ""));
      sources.insert(name + ".c");
    }
    if (is_program) sources.insert("twice.c");
    const std::uint32_t library = below(random, 2);
    const std::uint32_t feature = (seed + target) % 3;
    const std::string flag = target == 2 ? "-DONE" : "-DOTHER";
    cmake += fmt::format(
        "add_{0}(t{1} {2})\nadd_dependencies(t{1} generate)\ntarget_compile_options(t{1} PRIVATE {3})\n",
        is_program ? "executable" : "library", target, fmt::join(sources, " "), flag);
    meson +=
        fmt::format("t{1} = {0}('t{1}', '{2}', made, c_args: '{3}'",
                    is_program ? "executable" : "static_library", target, fmt::join(sources, "', '"), flag);
    if (is_program) {
      cmake += fmt::format("target_link_libraries(t{} t{})\n", target, library);
      meson += fmt::format(", link_with: t{}", library);
    }
    if (feature == 0) {
      cmake += fmt::format("set_target_properties(t{} PROPERTIES UNITY_BUILD ON)\n", target);
      meson += ", override_options: 'unity=on'";
    } else if (feature == 1) {
      cmake += fmt::format("target_precompile_headers(t{} PRIVATE pch/common.h)\n", target);
      meson += ", c_pch: 'pch/common.h'";
    }
    meson += ")\n";
  }

  void write_project() {
    write_sources();
    std::string cmake = R"(cmake_minimum_required(VERSION 3.22)
project(p C)
include_directories(${CMAKE_BINARY_DIR})
add_executable(tool tool.c)
add_custom_command(OUTPUT made.h COMMAND tool ${CMAKE_SOURCE_DIR}/table.txt ${CMAKE_SOURCE_DIR}/extra.txt made.h made.d DEPENDS tool table.txt DEPFILE made.d)
add_custom_target(generate DEPENDS made.h)
)";
    std::string meson = R"(project('p', 'c')
made = custom_target('made', input: 'table.txt', output: 'made.h', depfile: 'made.d',
  command: [executable('tool', 'tool.c'), '@INPUT@', meson.current_source_dir() / 'extra.txt', '@OUTPUT@', '@DEPFILE@'])
)";
    for (std::uint32_t target = 0; target < 4; ++target) write_target(target, cmake, meson);
    write("CMakeLists.txt", cmake);
    write("meson.build", meson);
  }

  // An object is named after its source, or after a file that includes several.
  [[nodiscard]] Names sources_compiled() const {
    Names sources;
    for (const std::string& object : run("find build -newer ../stamp -name '*.c.o'").lines()) {
      const std::string source = object.substr(0, object.size() - 2);
      if (!contains(object, "unity")) {
        sources.emplace(base_name(source));
        continue;
      }
      const std::string own_name = replaced(base_name(source), "meson-generated_", "");
      sources.merge(run(fmt::format("find {} -name '{}' | xargs grep -oh '[a-z0-9]*\\.c'",
                                    folder_part(source), own_name))
                        .lines());
    }
    return sources;
  }

  void compare_after_editing(const std::string& input) {
    const Outcome sources = run("ripple affected build --only '*.c' " + input);
    const Outcome targets = run("ripple affected build --targets " + input);
    ASSERT_THAT(run(fmt::format("sleep 0.02; touch ../stamp; sleep 0.02; sed -i 's/ 10\\b/ 11/' {}; {}",
                                input, build)),
                Succeeds());
    EXPECT_THAT(sources, Succeeds());
    EXPECT_EQ(sources.lines(), sources_compiled()) << input << ", seed " << seed << '\n' << sources.err;
    EXPECT_EQ(targets.lines(), run("find build/t? build/libt?.a build/tool -newer ../stamp").lines())
        << input << ", seed " << seed;
  }

  std::uint32_t seed = 0;
  std::mt19937 random;
  std::vector<std::string> inputs;
  const std::string build = "if test -e build/build.ninja; then ninja -C build; else make -C build; fi";
};

TEST_P(MixedBuild, ListsExactlyWhatIsCompiledAndLinked) {
  if (any_word(GetParam().needs,
               [&](std::string_view program) { return !has_program(std::string(program)); }))
    GTEST_SKIP() << "needs " << GetParam().needs;
  for (seed = 0; seed < parse_number<std::uint32_t>(environment("RIPPLE_BUILD_SEEDS")).value_or(1); ++seed) {
    random.seed(seed);
    inputs.clear();
    run("rm -rf ./*");
    write_project();
    ASSERT_THAT(run(fmt::format("{0} && {1} && {1}", GetParam().configure, build)), Succeeds());
    for (const std::string& input : inputs) compare_after_editing(input);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Tools, MixedBuild,
    testing::Values(Toolchain{"CMakeNinjaGcc", "ninja gcc", "CC=gcc cmake -G Ninja -B build"},
                    Toolchain{"CMakeNinjaClang", "ninja clang", "CC=clang cmake -G Ninja -B build"},
                    Toolchain{"CMakeMakeGcc", "make gcc", "CC=gcc cmake -B build"},
                    Toolchain{"CMakeMakeClang", "make clang", "CC=clang cmake -B build"},
                    Toolchain{"MesonGcc", "meson gcc", "CC=gcc meson setup build"},
                    Toolchain{"MesonClang", "meson clang", "CC=clang meson setup build"}),
    testing::PrintToStringParamName());

}  // namespace
}  // namespace ripple
